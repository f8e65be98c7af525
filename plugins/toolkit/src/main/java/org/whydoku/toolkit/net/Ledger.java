package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;

/**
 * The moves that a {@link Prover} has made, and for each its <em>support</em>: a bit for itself and for every move that
 * it rests on. The cost of a support is what a reader must follow, so a move that two premises share counts once.
 */
final class Ledger {
    private static final int END = -1;

    private final List<Move> moves = new ArrayList<>();
    private final List<long[]> supports = new ArrayList<>();
    private long[] lemmas = new long[1];
    private long[] free = new long[1];

    // For each candidate, a list of the moves that remove it, the latest first.
    private final int[] latestEntry;
    private int[] entryMove = new int[1024];
    private int[] earlierEntry = new int[entryMove.length];
    private int entryCount;

    Ledger(Geometry geometry) {
        latestEntry = new int[Candidate.limit(geometry)];
        Arrays.fill(latestEntry, END);
    }

    static boolean has(long[] support, int number) {
        return (number >> 6) < support.length && (support[number >> 6] & (1L << number)) != 0;
    }

    int count() {
        return moves.size();
    }

    Move move(int number) {
        return moves.get(number);
    }

    /** Enters a move with the {@link #support} of its premises, which it keeps. A free move adds to no cost. */
    void add(Move move, long[] support, boolean isFree) {
        int number = moves.size();
        if (lemmas.length < support.length) {
            lemmas = Arrays.copyOf(lemmas, support.length);
            free = Arrays.copyOf(free, support.length);
        }
        support[number >> 6] |= 1L << number;
        lemmas[number >> 6] |= move.kind == Move.Kind.LEMMA ? 1L << number : 0;
        free[number >> 6] |= isFree ? 1L << number : 0;
        moves.add(move);
        supports.add(support);
        if (entryCount + move.victims.length > entryMove.length) {
            entryMove = Arrays.copyOf(entryMove, 2 * (entryCount + move.victims.length));
            earlierEntry = Arrays.copyOf(earlierEntry, entryMove.length);
        }
        for (int victim : move.victims) {
            entryMove[entryCount] = number;
            earlierEntry[entryCount] = latestEntry[victim];
            latestEntry[victim] = entryCount++;
        }
    }

    void truncate(int count) {
        for (int number = moves.size() - 1; number >= count; number--) {
            int[] victims = moves.remove(number).victims;
            supports.remove(number);
            for (int index = victims.length - 1; index >= 0; index--) {
                latestEntry[victims[index]] = earlierEntry[--entryCount];
            }
            lemmas[number >> 6] &= ~(1L << number);
            free[number >> 6] &= ~(1L << number);
        }
    }

    /** Returns a cheap set of moves that remove all the premises, with room for one more move. */
    long[] support(int[] premises) {
        long[] union = new long[(moves.size() >> 6) + 1];
        // What leaves no choice comes first, since the other premises may then come with it.
        for (int premise : premises) {
            if (earlierEntry[latestEntry[premise]] == END) {
                include(union, supports.get(entryMove[latestEntry[premise]]));
            }
        }
        for (int premise : premises) {
            if (earlierEntry[latestEntry[premise]] != END) {
                include(union, cheapestAgainst(premise, union));
            }
        }
        return union;
    }

    int cost(long[] support) {
        return costBeyond(support, null);
    }

    /** Returns whether a move of the support that is earlier than this one removes the candidate. */
    boolean removesBefore(long[] support, int number, int candidate) {
        for (int entry = latestEntry[candidate]; entry != END; entry = earlierEntry[entry]) {
            if (entryMove[entry] < number && has(support, entryMove[entry])) {
                return true;
            }
        }
        return false;
    }

    private long[] cheapestAgainst(int premise, long[] union) {
        long[] cheapest = union;
        int least = Integer.MAX_VALUE;
        for (int entry = latestEntry[premise]; entry != END; entry = earlierEntry[entry]) {
            long[] support = supports.get(entryMove[entry]);
            int cost = costBeyond(support, union);
            if (cost <= least) {
                cheapest = support;
                least = cost;
            }
        }
        return cheapest;
    }

    private int costBeyond(long[] support, long @Nullable [] paid) {
        int cost = 0;
        for (int word = 0; word < Math.min(support.length, free.length); word++) {
            long owed = support[word] & ~free[word] & (paid == null ? -1L : ~paid[word]);
            cost += Long.bitCount(owed);
            for (long rest = owed & lemmas[word]; rest != 0; rest &= rest - 1) {
                cost += moves.get(word * Long.SIZE + Long.numberOfTrailingZeros(rest))
                                .size()
                        - 1;
            }
        }
        return cost;
    }

    private static void include(long[] union, long[] support) {
        for (int word = 0; word < support.length; word++) {
            union[word] |= support[word];
        }
    }
}
