package org.whydoku.search.learning;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Chooses decisions. The cell is one with few digits left that recent conflicts have touched; the digit is the one it
 * had when the search came furthest, which steers the search back to where a solution seemed near. Where rules add
 * choices of their own, the most active of all choices is taken once there has been a conflict.
 */
final class Branching {
    private static final double DECAY = 0.98;
    private static final double DECAY_UNDER_RULES = 0.99;
    private static final double BASE_ACTIVITY = 1e-3;
    private static final double RESCALE_AT = 1e100;

    private final Truths truths;
    private final Trail trail;
    private final int[] left;
    private final double[] activity;
    private final int[] preferred;
    private final boolean underRules;
    /** By the number of digits that a cell has left, how much one of them is favoured; 0 for a filled cell. */
    private final double[] favour;

    private @Nullable SplittableRandom random;
    private boolean active;
    private double increment;
    private int furthest;

    Branching(Truths truths, Trail trail, int[] left) {
        this.trail = trail;
        this.truths = truths;
        this.left = left;
        activity = new double[trail.facts.length];
        preferred = new int[truths.cellCount];
        underRules = truths.geometry.diagramCount() > 0;
        favour = new double[truths.size + 1];
        for (int count = 2; count < favour.length; count++) {
            favour[count] = Math.sqrt((double) truths.size / count);
        }
    }

    /** Returns one bit of a set that is not empty: a random one, or the lowest if there is no source of chance. */
    static int pick(int bits, @Nullable SplittableRandom random) {
        for (int skip = random == null ? 0 : random.nextInt(Integer.bitCount(bits)); skip > 0; skip--) {
            bits &= bits - 1;
        }
        return bits & -bits;
    }

    /** Forgets the last search. Each cell will try its wanted digits first, by chance if there is a source of it. */
    void reset(int @Nullable [] wanted, @Nullable SplittableRandom chance) {
        if (active) {
            Arrays.fill(activity, 0);
        }
        if (wanted == null) {
            Arrays.fill(preferred, 0);
        } else {
            System.arraycopy(wanted, 0, preferred, 0, preferred.length);
        }
        random = chance;
        active = false;
        increment = 1;
        furthest = 0;
    }

    /** Notes the choices that took part in a conflict. Under rules, it counts for more if it spans few levels. */
    void bump(int[] choices, int count, int span) {
        double share = underRules ? increment / ((double) span * span) : increment;
        for (int index = 0; index < count; index++) {
            activity[choices[index]] += share;
        }
        active = true;
    }

    /** Makes later conflicts count for more. The number of facts before the conflict says how far the search came. */
    void afterConflict(int facts) {
        if (facts > furthest) {
            furthest = facts;
            for (int cell = 0; cell < preferred.length; cell++) {
                preferred[cell] = Integer.bitCount(left[cell]) == 1 ? left[cell] : preferred[cell];
            }
        }
        increment /= underRules ? DECAY_UNDER_RULES : DECAY;
        if (increment > RESCALE_AT) {
            for (int choice = 0; choice < activity.length; choice++) {
                activity[choice] /= RESCALE_AT;
            }
            increment /= RESCALE_AT;
        }
    }

    /** Lowers the record, so that one lucky run does not hold the search for good. */
    void afterRestart() {
        furthest -= furthest / 10;
    }

    /** Returns the choice to place next, or -1 if every cell is filled. */
    int next() {
        // A bound, or a digit of a cage, is often a better decision than any digit of a cell.
        int choice = active && activity.length > truths.choiceCount ? mostActive() : -1;
        return choice >= 0 ? choice : inBestCell();
    }

    private int inBestCell() {
        int best = -1;
        double bestActivity = -1;
        int bestWeight = 1;
        for (int cell = 0; cell < preferred.length; cell++) {
            int count = Integer.bitCount(left[cell]);
            if (count > 1) {
                double sum = activityOf(cell);
                if (sum * bestWeight > bestActivity * (count * count)) {
                    best = cell;
                    bestActivity = sum;
                    bestWeight = count * count;
                }
            }
        }
        return best < 0 ? -1 : choose(best);
    }

    private int mostActive() {
        int best = -1;
        double most = 0;
        for (int cell = 0; cell < truths.cellCount; cell++) {
            double factor = favour[Integer.bitCount(left[cell])];
            for (int rest = left[cell]; rest != 0; rest &= rest - 1) {
                int choice = cell * truths.size + Integer.numberOfTrailingZeros(rest);
                if (activity[choice] * factor > most) {
                    most = activity[choice] * factor;
                    best = choice;
                }
            }
        }
        for (int choice = truths.choiceCount; choice < activity.length; choice++) {
            if (activity[choice] > most && trail.isOpen(choice)) {
                most = activity[choice];
                best = choice;
            }
        }
        return best;
    }

    private double activityOf(int cell) {
        double sum = BASE_ACTIVITY;
        for (int rest = active ? left[cell] : 0; rest != 0; rest &= rest - 1) {
            sum += activity[cell * truths.size + Integer.numberOfTrailingZeros(rest)];
        }
        return sum;
    }

    private int choose(int cell) {
        int digits = (left[cell] & preferred[cell]) == 0 ? left[cell] : left[cell] & preferred[cell];
        int best = -1;
        for (int rest = random == null ? digits : pick(digits, random); rest != 0; rest &= rest - 1) {
            int choice = cell * truths.size + Integer.numberOfTrailingZeros(rest);
            if (best < 0 || activity[choice] > activity[best]) {
                best = choice;
            }
        }
        return best;
    }
}
