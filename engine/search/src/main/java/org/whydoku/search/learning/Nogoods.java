package org.whydoku.search.learning;

import java.util.Arrays;
import java.util.List;

/**
 * The nogoods learned so far. Each is watched on its first two facts, and looked at only when one of those comes to
 * hold.
 */
final class Nogoods {
    private static final int[] NONE = {};
    private static final int FIRST_CAPACITY = 2000;
    private static final int CAPACITY_STEP = 50;
    private static final int MAX_CAPACITY = 50_000;

    private final Trail trail;
    private final List<int[]> fixed;
    // For each fact, pairs of a nogood and of a fact which, if it holds, spares the look at that nogood.
    private final int[][] watches;
    private final int[] watchLengths;
    private int[][] nogoods = new int[64][];
    private int[] spans = new int[64];
    private int count;
    private int capacity;

    /** Starts with some that are never forgotten. */
    Nogoods(Trail trail, List<int[]> fixed) {
        this.fixed = fixed;
        this.trail = trail;
        watches = new int[trail.holds.length][];
        Arrays.fill(watches, NONE);
        watchLengths = new int[watches.length];
    }

    void clear() {
        unwatchAll();
        count = 0;
        capacity = FIRST_CAPACITY;
        for (int[] facts : fixed) {
            // Watching reorders the facts, and no search may depend on an earlier one.
            add(facts.clone(), 0);
        }
    }

    int[] facts(int nogood) {
        return nogoods[nogood];
    }

    /**
     * Keeps a nogood of two facts or more, and returns its number.
     *
     * @param span how many levels its facts come from; the fewer, the more useful it tends to be
     */
    int add(int[] facts, int span) {
        if (count == nogoods.length) {
            nogoods = Arrays.copyOf(nogoods, 2 * count);
            spans = Arrays.copyOf(spans, 2 * count);
        }
        nogoods[count] = facts;
        spans[count] = span;
        watch(facts[0], count, facts[1]);
        watch(facts[1], count, facts[0]);
        return count++;
    }

    /** Adds to the trail what follows now that this fact holds. Returns a nogood that holds in full, or -1. */
    int propagate(int fact) {
        int length = watchLengths[fact];
        if (length == 0) {
            return -1;
        }
        boolean[] holds = trail.holds;
        int[] list = watches[fact];
        int kept = 0;
        int violated = -1;
        for (int index = 0; index < length; index += 2) {
            int nogood = list[index];
            int sparing = list[index + 1];
            if (!holds[sparing] && violated < 0) {
                int[] facts = nogoods[nogood];
                int other = facts[0] ^ facts[1] ^ fact;
                sparing = Trail.opposite(other);
                if (!holds[sparing]) {
                    facts[0] = other;
                    facts[1] = fact;
                    if (moveSecondWatch(nogood, facts)) {
                        continue;
                    } else if (holds[other]) {
                        violated = nogood;
                    } else {
                        trail.add(sparing, Trail.reason(Trail.NOGOOD, nogood));
                    }
                }
            }
            list[kept++] = nogood;
            list[kept++] = sparing;
        }
        watchLengths[fact] = kept;
        return violated;
    }

    /** Once the store is full, forgets the half with the widest spans, except those that are a reason on the trail. */
    void forgetIfFull() {
        if (count - fixed.size() < capacity) {
            return;
        }
        capacity = Math.min(MAX_CAPACITY, capacity + CAPACITY_STEP);
        int[] sorted = Arrays.copyOfRange(spans, fixed.size(), count);
        Arrays.sort(sorted);
        int median = sorted[sorted.length / 2];
        int total = count;
        unwatchAll();
        count = 0;
        for (int nogood = 0; nogood < total; nogood++) {
            int[] facts = nogoods[nogood];
            int choice = Trail.choice(facts[0]);
            boolean isReason = trail.holds[Trail.opposite(facts[0])]
                    && trail.reasons[choice] == Trail.reason(Trail.NOGOOD, nogood);
            if (isReason) {
                trail.reasons[choice] = Trail.reason(Trail.NOGOOD, count);
            }
            if (isReason || spans[nogood] < median || (spans[nogood] == median && nogood > total - sorted.length / 2)) {
                add(facts, spans[nogood]);
            }
        }
    }

    private boolean moveSecondWatch(int nogood, int[] facts) {
        boolean[] holds = trail.holds;
        for (int index = 2; index < facts.length; index++) {
            int fact = facts[index];
            if (!holds[fact]) {
                facts[index] = facts[1];
                facts[1] = fact;
                watch(fact, nogood, facts[0]);
                return true;
            }
        }
        return false;
    }

    private void watch(int fact, int nogood, int otherFact) {
        int length = watchLengths[fact];
        if (length == watches[fact].length) {
            watches[fact] = Arrays.copyOf(watches[fact], Math.max(8, 2 * length));
        }
        watches[fact][length] = nogood;
        watches[fact][length + 1] = Trail.opposite(otherFact);
        watchLengths[fact] = length + 2;
    }

    private void unwatchAll() {
        for (int nogood = 0; nogood < count; nogood++) {
            watchLengths[nogoods[nogood][0]] = 0;
            watchLengths[nogoods[nogood][1]] = 0;
        }
    }
}
