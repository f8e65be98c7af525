package org.whydoku.search.learning;

import java.util.Arrays;
import org.whydoku.search.rules.Rule;
import org.whydoku.search.rules.RuleSet;

/**
 * Runs the rules. Why a rule removed a choice is worked out only if a conflict asks,
 * from what the trail held at the time.
 */
final class RuleRunner {
    static final int NONE = -1;

    final Agenda agenda;

    private final Rule[] rules;
    private final int size;
    private final Trail trail;
    private final int[] left;
    private final int[] leftAtRoot;
    private final int[] live;
    private final int[] found;
    private final int[][] causes;
    private final boolean[] explained;
    private final BoundFacts bounds;
    private final int[] cited;
    private int causeCount;

    RuleRunner(RuleSet all, Truths truths, Trail trail, int[] left, int[] leftAtRoot, BoundFacts bounds) {
        this.bounds = bounds;
        this.trail = trail;
        this.left = left;
        this.leftAtRoot = leftAtRoot;
        size = truths.size;
        rules = all.rules().toArray(new Rule[0]);
        agenda = new Agenda(rules, all.givenCount(), truths.cellCount);
        live = new int[truths.cellCount];
        found = new int[truths.cellCount];
        cited = new int[truths.choiceCount];
        causes = new int[truths.choiceCount][];
        explained = new boolean[truths.choiceCount];
    }

    /** Adds a rule's removals to the trail, and returns false if it has no filling. */
    boolean run(int rule) {
        int[] cells = rules[rule].cells();
        for (int index = 0; index < cells.length; index++) {
            live[index] = left[cells[index]];
        }
        if (!rules[rule].findUnsupported(live, found)) {
            return false;
        }
        for (int index = 0; index < cells.length; index++) {
            for (int rest = found[index]; rest != 0; rest &= rest - 1) {
                int choice = cells[index] * size + Integer.numberOfTrailingZeros(rest);
                explained[choice] = false;
                trail.add(Trail.removed(choice), Trail.reason(Trail.RULE, rule));
                agenda.wake(cells[index]);
            }
        }
        // A rule gains nothing from its own removals.
        agenda.done(rule);
        return true;
    }

    /** Returns the facts through which a rule removed a choice, or, for {@link #NONE}, has no filling now. */
    int[] causes(int rule, int choice) {
        if (choice == NONE) {
            return explain(rule, choice, trail.length);
        }
        if (!explained[choice]) {
            explained[choice] = true;
            causes[choice] = explain(rule, choice, trail.places[choice]);
        }
        return causes[choice];
    }

    private int[] explain(int rule, int choice, int before) {
        agenda.reward(rule);
        int[] cells = rules[rule].cells();
        for (int index = 0; index < cells.length; index++) {
            int first = cells[index] * size;
            boolean isOwn = choice >= first && choice < first + size;
            found[index] = isOwn ? 0 : goneBefore(cells[index], before);
            live[index] = isOwn ? 1 << (choice - first) : leftAtRoot[cells[index]] & ~found[index];
        }
        rules[rule].blame(live, found);
        causeCount = 0;
        for (int index = 0; index < cells.length; index++) {
            int cell = cells[index];
            int blamed = bounds.has(cell) ? citeBounds(cell, found[index], before) : found[index];
            for (int rest = blamed; rest != 0; rest &= rest - 1) {
                cited[causeCount++] = Trail.removed(cell * size + Integer.numberOfTrailingZeros(rest));
            }
        }
        return Arrays.copyOf(cited, causeCount);
    }

    /** Cites a bound for several blamed digits at either end of a cell's, and returns those that are left. */
    private int citeBounds(int cell, int blamed, int before) {
        int spared = leftAtRoot[cell] & ~blamed;
        int below = blamed & (Integer.lowestOneBit(spared) - 1);
        int above = blamed & -Integer.highestOneBit(spared);
        int rest = blamed;
        if (Integer.bitCount(below) > 1
                && cite(bounds.atLeast(cell, Integer.SIZE - Integer.numberOfLeadingZeros(below)), before)) {
            rest ^= below;
        }
        if (Integer.bitCount(above) > 1
                && cite(Trail.opposite(bounds.atLeast(cell, Integer.numberOfTrailingZeros(above))), before)) {
            rest ^= above;
        }
        return rest;
    }

    private boolean cite(int fact, int before) {
        boolean held = trail.holds[fact] && trail.places[Trail.choice(fact)] < before;
        if (held) {
            cited[causeCount++] = fact;
        }
        return held;
    }

    private int goneBefore(int cell, int place) {
        int gone = 0;
        for (int rest = leftAtRoot[cell] & ~left[cell]; rest != 0; rest &= rest - 1) {
            gone |= trail.places[cell * size + Integer.numberOfTrailingZeros(rest)] < place ? rest & -rest : 0;
        }
        return gone;
    }
}
