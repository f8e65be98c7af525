package org.whydoku.toolkit.net;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Board;

/**
 * What follows from what in one move. A node is something that may be true: a candidate, a group, a locked set or a
 * fish. An edge is a move whose premises that one node rules out by itself, so a path is a chain and never a net.
 */
final class MoveGraph {
    /** Something that may be true, and what follows from it alone. Its edges are found when first needed. */
    static final class Node {
        /** Any move that leads here: they all have the same options and victims. */
        final Move outcome;

        Move[] moves = {};

        /** For each move, where it leads; null for a contradiction. */
        @Nullable
        Node[] successors = {};

        /** For each move, its weight, and the bit of the kind of link that a chain must allow to use it, if any. */
        int[] weights = Move.NONE;

        int[] needs = Move.NONE;

        /** What finding the edges cost, or -1 until then. */
        long work = -1;

        // Scratch for the search that is under way.
        long chargedIn;
        long reachedBy;
        long passedOn;
        long reachedIn;
        int cost;

        @Nullable
        Node parent;

        Move arrival;

        private Node(Move outcome) {
            this.outcome = outcome;
            arrival = outcome;
        }

        boolean rulesOutAll(int[] options) {
            int[] victims = outcome.victims;
            for (int option : options) {
                int index = 0;
                while (index < victims.length && victims[index] != option) {
                    index++;
                }
                if (index == victims.length) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Equal for moves that show the same. */
    private record Outcome(Move move) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Outcome that
                    && Arrays.equals(move.options, that.move.options)
                    && (move.options.length > 0
                            || (Arrays.equals(move.truths, that.move.truths)
                                    && Arrays.equals(move.links, that.move.links)));
        }

        @Override
        public int hashCode() {
            return move.options.length > 0 ? Arrays.hashCode(move.options) : move.outcome();
        }
    }

    final MoveFinder finder;
    private final Scratch scratch;
    private final FinnedFish finnedFish;
    private final Map<Outcome, Node> nodes = new HashMap<>();
    private final @Nullable Node[] ofCandidate;

    MoveGraph(Board board) {
        scratch = new Scratch(board);
        finder = new MoveFinder(board, scratch);
        finnedFish = new FinnedFish(board, scratch, finder);
        ofCandidate = new Node[Candidate.limit(board.geometry())];
    }

    void reset(List<Guardians> guarded) {
        finder.reset(Inference.PATTERNS, guarded);
        nodes.clear();
        Arrays.fill(ofCandidate, null);
    }

    Node of(int candidate) {
        Node node = ofCandidate[candidate];
        if (node == null) {
            node = new Node(Move.assumption(candidate, finder.rivalsOf(candidate)));
            ofCandidate[candidate] = node;
        }
        return node;
    }

    /** A finned fish next to another pattern is more than a reader follows, and would cost most of the search. */
    void expand(Node node) {
        if (node.work < 0) {
            scratch.work = 0;
            boolean plain = node.outcome.links.length == 0;
            List<Move> moves = finder.after(node.outcome.victims, plain || node.outcome.options.length == 0);
            if (plain) {
                finnedFish.addTo(moves);
            }
            node.moves = moves.toArray(new Move[0]);
            node.successors = new Node[moves.size()];
            node.weights = new int[moves.size()];
            node.needs = new int[moves.size()];
            for (int index = 0; index < moves.size(); index++) {
                Move move = moves.get(index);
                node.successors[index] = move.kind == Move.Kind.CONTRADICTION ? null : of(move);
                node.weights[index] = PatternChains.weight(move);
                node.needs[index] = needs(move);
            }
            scratch.restore(0);
            node.work = scratch.work;
        }
    }

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    static int bit(Move.Kind kind) {
        return 1 << kind.ordinal();
    }

    private static int needs(Move move) {
        if (move.kind != Move.Kind.CONTRADICTION) {
            return bit(move.kind);
        }
        return move.guardians() == null ? 0 : bit(Move.Kind.GUARDED);
    }

    private Node of(Move move) {
        if (move.options.length == 1) {
            return of(move.options[0]);
        }
        return nodes.computeIfAbsent(new Outcome(move), same -> new Node(same.move));
    }
}
