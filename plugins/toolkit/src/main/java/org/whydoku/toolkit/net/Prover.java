package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Board;

/**
 * Finds short refutations. Where a {@link Net} plays on until something breaks, this always makes the move that rests on
 * the fewest others, and goes on past a contradiction for as long as a cheaper one could still come.
 */
public final class Prover {
    /** A bound that every proof stays under. */
    public static final int ANY_SIZE = 1_000_000;

    private static final int WORK_PER_MOVE = 12;

    private record Pending(Move move, int cost, int order) implements Comparable<Pending> {
        @Override
        public int compareTo(Pending other) {
            if (cost != other.cost) {
                return cost - other.cost;
            }
            return move.kind != other.move.kind ? move.kind.compareTo(other.move.kind) : order - other.order;
        }
    }

    private final Scratch scratch;
    private final MoveFinder finder;
    private final Ledger ledger;
    private final PriorityQueue<Pending> queue = new PriorityQueue<>();
    private int queued;

    private Prover(Board board) {
        scratch = new Scratch(board);
        finder = new MoveFinder(board, scratch);
        ledger = new Ledger(board.geometry());
    }

    /** Returns the board's one prover, with nothing assumed. It may use the guardians as it uses cells and houses. */
    public static Prover of(Board board, Inference inference, List<Guardians> guarded) {
        Prover prover = board.shared(Prover.class, Prover::new);
        prover.finder.reset(inference, guarded);
        prover.ledger.truncate(0);
        prover.queue.clear();
        return prover;
    }

    /** Refutes a candidate without lemmas, in fewer claims than the bound; or returns null. */
    public @Nullable Refutation refute(int candidate, int bound) {
        return suppose(candidate, bound).close();
    }

    /**
     * Assumes a candidate within the trials that are open, and makes the moves that follow.
     *
     * @param bound a refutation must take fewer claims than this, with the moves of outer trials that it rests on
     */
    public Trial suppose(int candidate, int bound) {
        return new Trial(candidate, bound, Set.of());
    }

    /** Supposes a refutation's candidate again. Its own moves now cost nothing, since they are to be read anyway. */
    Trial supposeAgain(Refutation plan) {
        Set<Integer> outcomes = new HashSet<>();
        for (Move move : plan.moves()) {
            if (move.kind != Move.Kind.LEMMA) {
                outcomes.add(move.outcome());
            }
        }
        return new Trial(plan.assumption(), ANY_SIZE, outcomes);
    }

    /** Returns whether the open trials have left the candidate. */
    public boolean isLive(int candidate) {
        return scratch.isLive(candidate);
    }

    /** Returns the work done since the last call, in the units of a technique's budget. */
    public long takeWork() {
        long done = scratch.work;
        scratch.work = 0;
        return done;
    }

    /** One assumption that stands. Trials nest, and only the innermost may be used. */
    public final class Trial {
        private final int assumption;
        private final int first = ledger.count();
        private final int removedBefore = scratch.removedCount();
        private final Set<Integer> free;
        private final List<Move> contradictions = new ArrayList<>();
        private int bound;

        private Trial(int assumption, int bound, Set<Integer> free) {
            this.assumption = assumption;
            this.bound = bound;
            this.free = free;
            if (scratch.isLive(assumption)) {
                make(Move.assumption(assumption, finder.rivalsOf(assumption)));
                playOn();
            }
        }

        /** Returns whether a contradiction has been reached within the bound. */
        public boolean isRefuted() {
            return !contradictions.isEmpty();
        }

        /** Takes in refutations that were found within this trial, the cheapest first, and plays on. */
        public void admit(List<Refutation> lemmas) {
            for (Refutation lemma : lemmas) {
                offer(Move.of(lemma));
            }
            playOn();
        }

        /** Takes the assumption back, and returns its shortest refutation, or null if there is none. */
        public @Nullable Refutation close() {
            Refutation best = null;
            int least = Integer.MAX_VALUE;
            for (Move contradiction : contradictions) {
                long[] support = ledger.support(contradiction.premises);
                // Of two that cost the same, the truth with fewer members is sooner seen to be empty.
                int cost = ledger.cost(support) * Long.SIZE + contradiction.premises.length;
                if (cost < least) {
                    least = cost;
                    best = Refutation.extract(assumption, contradiction, support, ledger, first, finder);
                }
            }
            ledger.truncate(first);
            scratch.restore(removedBefore);
            return best;
        }

        private void playOn() {
            // A move is of use only if the contradiction still fits after it.
            for (Pending next = queue.poll(); next != null && next.cost + 1 < bound; next = queue.poll()) {
                if (removesAny(next.move)) {
                    make(next.move);
                }
            }
            queue.clear();
        }

        private boolean removesAny(Move move) {
            for (int victim : move.victims) {
                if (scratch.isLive(victim)) {
                    return true;
                }
            }
            return false;
        }

        private void make(Move move) {
            scratch.work += WORK_PER_MOVE + move.victims.length;
            ledger.add(move, ledger.support(move.premises), isFree(move));
            for (Move next : finder.after(move.victims, true)) {
                offer(next);
            }
        }

        private boolean isFree(Move move) {
            return !free.isEmpty() && (move.kind == Move.Kind.LEMMA || free.contains(move.outcome()));
        }

        private void offer(Move move) {
            scratch.work += WORK_PER_MOVE + ledger.count() / Long.SIZE * (long) move.premises.length;
            int cost = ledger.cost(ledger.support(move.premises));
            if (move.kind != Move.Kind.CONTRADICTION) {
                queue.add(new Pending(move, cost + (isFree(move) ? 0 : move.size()), queued++));
            } else if (cost + 1 < bound + (isRefuted() ? 1 : 0)) {
                bound = cost + 1;
                contradictions.add(move);
            }
        }
    }
}
