package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.uniqueness.RectangleGuardians;

/**
 * Finds alternating chains whose strong links may be "this candidate, or else that pattern": a subset, a fish or the
 * guardians of a deadly rectangle. Such a chain is two paths in a {@link MoveGraph} that start at its target and clash.
 */
public final class PatternChains {
    /** The most that the links of a chain may weigh in all; a plain one weighs 2. */
    private static final int HEAVIEST = 60;

    private final MoveGraph graph;
    private final MoveSweep sweep;
    private final Ledger ledger;
    private final List<List<MoveGraph.Node>> waiting = new ArrayList<>();
    private final List<MoveGraph.Node> reached = new ArrayList<>();

    /** For each candidate, the cheapest node reached that rules it out. */
    private final MoveGraph.@Nullable Node[] opponents;

    private int forbidden;
    private long revision = Long.MIN_VALUE;

    private long walk;
    private long work;

    // The best clash of the current walk: what the two ends rule out leaves the last move no option.
    private int bound;
    private MoveGraph.@Nullable Node oneEnd;
    private MoveGraph.@Nullable Node otherEnd;
    private @Nullable Move last;

    private PatternChains(Board board) {
        graph = new MoveGraph(board);
        sweep = new MoveSweep(graph, board.geometry());
        ledger = new Ledger(board.geometry());
        opponents = new MoveGraph.Node[Candidate.limit(board.geometry())];
        for (int cost = 0; cost <= HEAVIEST; cost++) {
            waiting.add(new ArrayList<>());
        }
    }

    /** Returns the board's one search, brought up to date, for chains that have only such links. */
    public static PatternChains on(Board board, Set<Move.Kind> kinds) {
        PatternChains chains = board.shared(PatternChains.class, PatternChains::new);
        if (chains.revision != board.revision()) {
            chains.graph.reset(RectangleGuardians.of(board).stream()
                    .map(RectangleGuardians::guardians)
                    .toList());
            chains.revision = board.revision();
        }
        chains.forbidden = -1;
        for (Move.Kind kind : kinds) {
            chains.forbidden &= ~MoveGraph.bit(kind);
        }
        chains.sweep.begin();
        return chains;
    }

    /** Returns how hard a link is to see. */
    public static int weight(Move move) {
        return switch (move.kind) {
            case LOCKED -> 3;
            case FINNED_FISH -> 5;
            case GUARDED -> 6;
            case NAKED_SET, HIDDEN_SET, FISH -> 2 * move.truths.length;
            case CONTRADICTION -> move.guardians() == null ? 2 : 6;
            case SINGLE, LEMMA, ASSUMPTION -> 2;
        };
    }

    /** Returns those of the targets that may have a chain against them, as far as the budget lets it look. */
    public List<Integer> screen(List<Integer> targets, Findings findings) {
        List<Integer> kept = new ArrayList<>();
        for (int from = 0; from < targets.size(); from += MoveSweep.WIDTH) {
            List<Integer> starts = targets.subList(from, Math.min(targets.size(), from + MoveSweep.WIDTH));
            for (long rest = sweep.clashing(starts, forbidden, findings); rest != 0; rest &= rest - 1) {
                kept.add(starts.get(Long.numberOfTrailingZeros(rest)));
            }
        }
        return kept;
    }

    /** Returns the lightest chain that weighs less than the limit against a target that passed the screen; or null. */
    public @Nullable Refutation against(int target, int limit) {
        MoveGraph.Node root = graph.of(target);
        walk++;
        bound = Math.min(limit, HEAVIEST);
        last = null;
        for (MoveGraph.Node node : reached) {
            for (int victim : node.outcome.victims) {
                opponents[victim] = null;
            }
        }
        reached.clear();
        waiting.forEach(List::clear);
        reach(root, null, root.outcome, 0);
        for (int cost = 0; cost < bound; cost++) {
            for (MoveGraph.Node node : waiting.get(cost)) {
                if (node.cost == cost) {
                    visit(node);
                }
            }
        }
        for (MoveGraph.Node node : reached) {
            clashWithGroup(node);
        }
        return last == null ? null : refutation(root, last);
    }

    /** Returns the work that {@link #against} has done since the last call. */
    public long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    private void reach(MoveGraph.Node node, MoveGraph.@Nullable Node parent, Move arrival, int cost) {
        node.reachedIn = walk;
        node.cost = cost;
        node.parent = parent;
        node.arrival = arrival;
        waiting.get(cost).add(node);
        MoveGraph.Node opponent = arrival.options.length == 1 ? opponents[arrival.options[0]] : null;
        if (opponent != null && parent != null) {
            clash(parent, opponent, arrival);
        }
    }

    private void visit(MoveGraph.Node node) {
        reached.add(node);
        for (int victim : node.outcome.victims) {
            if (opponents[victim] == null) {
                opponents[victim] = node;
                MoveGraph.Node opposed = graph.of(victim);
                if (opposed.reachedIn == walk && opposed.parent != null) {
                    clash(opposed.parent, node, opposed.arrival);
                }
            }
        }
        work += node.moves.length + node.outcome.victims.length / 2;
        for (int index = 0; index < node.moves.length; index++) {
            int cost = node.cost + node.weights[index];
            if (cost < bound && (node.needs[index] & forbidden) == 0) {
                MoveGraph.Node next = node.successors[index];
                if (next == null) {
                    clash(node, null, node.moves[index]);
                } else if (next.reachedIn != walk || cost < next.cost) {
                    reach(next, node, node.moves[index], cost);
                }
            }
        }
    }

    private void clashWithGroup(MoveGraph.Node group) {
        int[] options = group.outcome.options;
        boolean opposed = options.length > 1;
        for (int option : options) {
            opposed &= opponents[option] != null;
        }
        for (int index = 0;
                opposed && index < reached.size() && group.cost + reached.get(index).cost < bound;
                index++) {
            work++;
            if (group.parent != null && reached.get(index).rulesOutAll(options)) {
                clash(group.parent, reached.get(index), group.arrival);
            }
        }
    }

    private void clash(MoveGraph.Node one, MoveGraph.@Nullable Node other, Move move) {
        int cost = one.cost + weight(move) + (other == null ? 0 : other.cost);
        if (cost < bound) {
            bound = cost;
            oneEnd = one;
            otherEnd = other;
            last = move;
        }
    }

    private Refutation refutation(MoveGraph.Node root, Move clashing) {
        List<MoveGraph.Node> path = new ArrayList<>();
        addPath(path, oneEnd);
        addPath(path, otherEnd);
        ledger.truncate(0);
        for (MoveGraph.Node node : path) {
            ledger.add(node.arrival, ledger.support(node.arrival.premises), false);
        }
        long[] everything = new long[path.size() / Long.SIZE + 1];
        Arrays.fill(everything, -1L);
        return Refutation.extract(root.outcome.candidate(), clashing.exhausted(), everything, ledger, 0, graph.finder);
    }

    private static void addPath(List<MoveGraph.Node> path, MoveGraph.@Nullable Node end) {
        if (end != null && !path.contains(end)) {
            addPath(path, end.parent);
            path.add(end);
        }
    }
}
