package org.whydoku.search.learning;

import java.util.Arrays;
import java.util.List;
import org.whydoku.search.rules.RuleSet;

/** Draws the consequences of the facts on the trail (singles, locked digits, and what nogoods and rules force), and takes them back. */
final class Propagator {
    private static final int INDEX_MASK = (1 << Truths.INDEX_BITS) - 1;

    /** For each truth, the choices that are not removed. */
    final int[] left;
    /** What {@link #left} was before the first decision. */
    final int[] leftAtRoot;

    /** After a failure, the reason that would have forced the opposite of a fact that holds. */
    int conflictReason;
    /** After a failure, that fact; or {@link RuleRunner#NONE} if the reason is a rule with no filling. */
    int conflictFact;

    final RuleRunner rules;
    final LockedDigits locked;

    private final List<Integer> certain;
    private final int[][] implied;
    private final boolean constrained;
    private final Truths truths;
    private final Trail trail;
    private final Nogoods nogoods;
    private final int[] taken;
    private int drawn;

    Propagator(Truths truths, Trail trail, Nogoods nogoods, RuleSet all, FurtherChoices further, BoundFacts bounds) {
        this.truths = truths;
        this.trail = trail;
        this.nogoods = nogoods;
        left = new int[truths.count];
        leftAtRoot = new int[truths.count];
        taken = new int[truths.count];
        certain = further.certain;
        implied = further.implications();
        rules = new RuleRunner(all, truths, trail, left, leftAtRoot, bounds);
        locked = new LockedDigits(truths, trail, left, all.cages());
        constrained = truths.geometry.diagramCount() > 0;
    }

    /** Starts from these candidates, and returns false if singles alone show that they have no solution. */
    boolean load(int[] candidates) {
        trail.clear();
        nogoods.clear();
        drawn = 0;
        Arrays.fill(left, 0);
        Arrays.fill(taken, 0);
        int all = (1 << truths.size) - 1;
        for (int cell = 0; cell < truths.cellCount; cell++) {
            left[cell] = candidates[cell] & all;
            if (Integer.bitCount(left[cell]) == 1) {
                for (int seat = truths.firstSeat[cell]; seat < truths.firstSeat[cell + 1]; seat++) {
                    taken[truths.seats[seat] >> Truths.INDEX_BITS] |= left[cell];
                }
            }
        }
        for (int cell = 0; cell < truths.cellCount; cell++) {
            loadCell(cell);
        }
        for (int truth = 0; truth < truths.count; truth++) {
            if (left[truth] == 0) {
                return false;
            }
            if (Integer.bitCount(left[truth]) == 1) {
                placeLast(truth, left[truth]);
            }
        }
        return (!constrained || loadConstraints()) && propagate();
    }

    /** Returns false, and sets the conflict, if the facts contradict each other. */
    boolean propagate() {
        while (drawFacts()) {
            if (!locked.isDone()) {
                int contradiction = locked.runNext();
                if (contradiction != LockedDigits.NONE) {
                    return fail(contradiction, locked.conflictReason);
                }
                continue;
            }
            int rule = rules.agenda.next();
            if (rule == Agenda.NONE) {
                if (trail.level == 0) {
                    System.arraycopy(left, 0, leftAtRoot, 0, left.length);
                }
                return true;
            }
            if (!rules.run(rule)) {
                return fail(RuleRunner.NONE, Trail.reason(Trail.RULE, rule));
            }
        }
        return false;
    }

    private boolean drawFacts() {
        while (drawn < trail.length) {
            int fact = trail.facts[drawn++];
            int choice = Trail.choice(fact);
            if (choice < truths.choiceCount
                    && !(Trail.isRemoval(fact) ? afterRemoval(choice) : afterPlacement(choice))) {
                return false;
            }
            if (constrained && !afterConstrainedFact(fact)) {
                return false;
            }
            int violated = nogoods.propagate(fact);
            if (violated >= 0) {
                return fail(nogoods.facts(violated)[0], Trail.reason(Trail.NOGOOD, violated));
            }
        }
        return true;
    }

    /** Takes back every fact above a level. */
    void backTo(int level) {
        if (level >= trail.level) {
            return;
        }
        int start = trail.startOf(level + 1);
        for (int index = trail.length - 1; index >= start; index--) {
            int fact = trail.facts[index];
            trail.holds[fact] = false;
            if (index < drawn && Trail.isRemoval(fact) && Trail.choice(fact) < truths.choiceCount) {
                int cell = truths.cellOf(Trail.choice(fact));
                restore(cell, Trail.choice(fact) - cell * truths.size);
            }
        }
        trail.length = start;
        trail.level = level;
        drawn = start;
        locked.clear();
        rules.agenda.clear();
    }

    /** Locked digits and the fixed nogoods must hear of what the clues rule out, so here it does go on the trail. */
    private boolean loadConstraints() {
        locked.clear();
        rules.agenda.reset();
        for (int choice = 0; choice < truths.choiceCount; choice++) {
            int cell = truths.cellOf(choice);
            if ((left[cell] & (1 << (choice - cell * truths.size))) == 0) {
                trail.add(Trail.removed(choice), Trail.NO_REASON);
            }
        }
        for (int fact : certain) {
            if (!force(fact, Trail.NO_REASON)) {
                return false;
            }
        }
        return true;
    }

    private boolean afterConstrainedFact(int fact) {
        int choice = Trail.choice(fact);
        if (!Trail.isRemoval(fact) && locked.isDigitOfCage(choice)) {
            locked.wake(choice / truths.size, choice % truths.size);
        } else if (Trail.isRemoval(fact) && choice < truths.choiceCount) {
            int cell = truths.cellOf(choice);
            locked.wake(cell, choice - cell * truths.size);
            // A rule wakes the others itself.
            if (Trail.kind(trail.reasons[choice]) != Trail.RULE) {
                rules.agenda.wake(cell);
            }
        }
        for (int consequence : implied[fact]) {
            if (!force(consequence, Trail.reason(Trail.FACT, fact))) {
                return false;
            }
        }
        return true;
    }

    // What the clues rule out never reaches the trail, which saves most of the work on a full grid.
    private void loadCell(int cell) {
        if (Integer.bitCount(left[cell]) > 1) {
            for (int seat = truths.firstSeat[cell]; seat < truths.firstSeat[cell + 1]; seat++) {
                left[cell] &= ~taken[truths.seats[seat] >> Truths.INDEX_BITS];
            }
        }
        for (int rest = left[cell]; rest != 0; rest &= rest - 1) {
            restore(cell, Integer.numberOfTrailingZeros(rest));
        }
    }

    private void restore(int cell, int digit) {
        left[cell] |= 1 << digit;
        for (int index = truths.firstSeat[cell]; index < truths.firstSeat[cell + 1]; index++) {
            int seat = truths.seats[index];
            left[(seat >> Truths.INDEX_BITS) + digit] |= 1 << (seat & INDEX_MASK);
        }
    }

    private boolean afterRemoval(int choice) {
        int cell = truths.cellOf(choice);
        int digit = choice - cell * truths.size;
        if (!strike(cell, digit)) {
            return false;
        }
        for (int index = truths.firstSeat[cell]; index < truths.firstSeat[cell + 1]; index++) {
            int seat = truths.seats[index];
            if (!strike((seat >> Truths.INDEX_BITS) + digit, seat & INDEX_MASK)) {
                return false;
            }
        }
        return true;
    }

    private boolean strike(int truth, int index) {
        int rest = left[truth] & ~(1 << index);
        left[truth] = rest;
        return (rest & (rest - 1)) != 0 || placeLast(truth, rest);
    }

    private boolean placeLast(int truth, int last) {
        int choice = truths.member(truth, Integer.numberOfTrailingZeros(last));
        return force(Trail.placed(choice), Trail.reason(Trail.TRUTH, truth));
    }

    private boolean afterPlacement(int choice) {
        int cell = truths.cellOf(choice);
        int digit = choice - cell * truths.size;
        int reason = Trail.reason(Trail.PLACEMENT, choice);
        if (!removeOthers(cell, digit, reason)) {
            return false;
        }
        for (int index = truths.firstSeat[cell]; index < truths.firstSeat[cell + 1]; index++) {
            int seat = truths.seats[index];
            if (!removeOthers((seat >> Truths.INDEX_BITS) + digit, seat & INDEX_MASK, reason)) {
                return false;
            }
        }
        for (int peer : truths.leaps[cell]) {
            if ((left[peer] & (1 << digit)) != 0 && !force(Trail.removed(peer * truths.size + digit), reason)) {
                return false;
            }
        }
        return true;
    }

    private boolean removeOthers(int truth, int index, int reason) {
        for (int rest = left[truth] & ~(1 << index); rest != 0; rest &= rest - 1) {
            if (!force(Trail.removed(truths.member(truth, Integer.numberOfTrailingZeros(rest))), reason)) {
                return false;
            }
        }
        return true;
    }

    private boolean force(int fact, int reason) {
        if (!trail.holds[fact]) {
            if (trail.holds[Trail.opposite(fact)]) {
                return fail(Trail.opposite(fact), reason);
            }
            trail.add(fact, reason);
        }
        return true;
    }

    private boolean fail(int fact, int reason) {
        conflictFact = fact;
        conflictReason = reason;
        return false;
    }
}
