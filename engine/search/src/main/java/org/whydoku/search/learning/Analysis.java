package org.whydoku.search.learning;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Turns a conflict into a nogood with a single fact of the latest level: the first unique implication point. */
final class Analysis {
    private static final int MAX_DEPTH = 12;

    private final Truths truths;
    private final Trail trail;
    private final Nogoods nogoods;
    private final Propagator propagator;
    private final Branching branching;
    // A choice's entry is the stamp if its fact follows from the nogood's, and minus the stamp if it does not.
    private final int[] marks;
    private final int[] levelMarks;
    private final int[] earlier;
    private final int[] involved;
    private final IntConsumer pusher = this::push;
    private int[] causes = new int[256];
    private int causeCount;
    private int stamp;
    private int earlierCount;
    private int involvedCount;
    private int pending;
    private int span;

    Analysis(Truths truths, Trail trail, Nogoods nogoods, Propagator propagator, Branching branching) {
        this.truths = truths;
        this.trail = trail;
        this.nogoods = nogoods;
        this.propagator = propagator;
        this.branching = branching;
        marks = new int[trail.facts.length];
        levelMarks = new int[trail.facts.length + 1];
        earlier = new int[trail.facts.length];
        involved = new int[trail.facts.length];
    }

    /**
     * Finds the facts of a conflict, and returns the level of the latest. That is not always the trail's: a rule that has
     * rested may notice late.
     */
    int findConflict() {
        causeCount = 0;
        if (propagator.conflictFact != RuleRunner.NONE) {
            push(propagator.conflictFact);
        }
        pushCauses(Trail.choice(propagator.conflictFact), propagator.conflictReason);
        int level = 0;
        for (int index = 0; index < causeCount; index++) {
            level = Math.max(level, trail.levels[Trail.choice(causes[index])]);
        }
        return level;
    }

    /**
     * Returns the nogood, once the trail is on the level that {@link #findConflict} gave: first the fact of that level,
     * then the latest of the others.
     */
    int[] analyse() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(marks, 0);
            Arrays.fill(levelMarks, 0);
            stamp = 1;
        }
        earlierCount = 0;
        involvedCount = 0;
        pending = 0;
        span = 1;
        includeCauses();
        for (int index = trail.length - 1; ; index--) {
            int fact = trail.facts[index];
            int choice = Trail.choice(fact);
            if (marks[choice] == stamp) {
                if (--pending == 0) {
                    branching.bump(involved, involvedCount, span);
                    return shortened(fact);
                }
                pushCauses(choice, trail.reasons[choice]);
                includeCauses();
            }
        }
    }

    /** Returns how many levels the facts of the latest nogood come from. */
    int span() {
        return span;
    }

    private void includeCauses() {
        for (int index = 0; index < causeCount; index++) {
            include(causes[index]);
        }
        causeCount = 0;
    }

    private void include(int fact) {
        int choice = Trail.choice(fact);
        int level = trail.levels[choice];
        if (marks[choice] == stamp || level == 0) {
            return;
        }
        marks[choice] = stamp;
        involved[involvedCount++] = choice;
        if (level == trail.level) {
            pending++;
        } else if (Trail.kind(trail.reasons[choice]) == Trail.PLACEMENT) {
            // One placement stands for many removals, which keeps nogoods short.
            include(Trail.placed(Trail.subject(trail.reasons[choice])));
        } else if (followsFromFurtherFact(choice)) {
            include(Trail.subject(trail.reasons[choice]));
        } else {
            earlier[earlierCount++] = fact;
            span += levelMarks[level] == stamp ? 0 : 1;
            levelMarks[level] = stamp;
        }
    }

    /** A bound, or a digit of a cage, also stands for the many removals and combinations that follow from it. */
    private boolean followsFromFurtherFact(int choice) {
        int reason = trail.reasons[choice];
        return Trail.kind(reason) == Trail.FACT
                && Trail.choice(Trail.subject(reason)) >= truths.choiceCount
                && !propagator.locked.isDigitOfCage(choice);
    }

    private int[] shortened(int latest) {
        int kept = 0;
        for (int index = 0; index < earlierCount; index++) {
            int fact = earlier[index];
            if (!causesFollow(Trail.choice(fact), 0)) {
                earlier[kept] = fact;
                if (trail.levels[Trail.choice(fact)] > trail.levels[Trail.choice(earlier[0])]) {
                    earlier[kept] = earlier[0];
                    earlier[0] = fact;
                }
                kept++;
            }
        }
        int[] nogood = new int[kept + 1];
        nogood[0] = latest;
        System.arraycopy(earlier, 0, nogood, 1, kept);
        return nogood;
    }

    /** Returns whether the causes of a choice's fact all follow from the nogood's other facts. */
    private boolean causesFollow(int choice, int depth) {
        if (trail.reasons[choice] == Trail.NO_REASON || depth > MAX_DEPTH) {
            return false;
        }
        int start = causeCount;
        pushCauses(choice, trail.reasons[choice]);
        boolean follow = true;
        for (int index = start; follow && index < causeCount; index++) {
            int cause = Trail.choice(causes[index]);
            int level = trail.levels[cause];
            if (marks[cause] != stamp && level != 0) {
                follow = marks[cause] != -stamp && levelMarks[level] == stamp && causesFollow(cause, depth + 1);
                marks[cause] = follow ? stamp : -stamp;
            }
        }
        causeCount = start;
        return follow;
    }

    /** Appends the facts through which a reason decides a choice. */
    private void pushCauses(int choice, int reason) {
        int subject = Trail.subject(reason);
        if (Trail.kind(reason) == Trail.PLACEMENT) {
            push(Trail.placed(subject));
        } else if (Trail.kind(reason) == Trail.TRUTH) {
            for (int rest = propagator.leftAtRoot[subject]; rest != 0; rest &= rest - 1) {
                int member = truths.member(subject, Integer.numberOfTrailingZeros(rest));
                if (member != choice) {
                    push(Trail.removed(member));
                }
            }
        } else if (Trail.kind(reason) == Trail.NOGOOD) {
            for (int fact : nogoods.facts(subject)) {
                if (Trail.choice(fact) != choice) {
                    push(fact);
                }
            }
        } else if (Trail.kind(reason) == Trail.FACT) {
            push(subject);
        } else if (Trail.kind(reason) == Trail.LOCKED) {
            propagator.locked.explain(subject, choice, pusher);
        } else if (Trail.kind(reason) == Trail.RULE) {
            for (int fact : propagator.rules.causes(subject, choice)) {
                push(fact);
            }
        }
    }

    private void push(int fact) {
        if (causeCount == causes.length) {
            causes = Arrays.copyOf(causes, 2 * causeCount);
        }
        causes[causeCount++] = fact;
    }
}
