package org.whydoku.toolkit.fish;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;

/** Looks for a template: a way to put one digit in every house that lacks it, with no two cells seeing each other. */
public final class TemplateSearch {
    /** How a search ended. */
    public enum Outcome {
        FOUND,
        IMPOSSIBLE,
        GAVE_UP
    }

    private final Geometry geometry;
    private final int[] houses;
    private final int[][] positions;
    private final int[] template;
    private final int[] seen;
    private int choicesLeft;
    private int choices;
    private long used;

    /** Makes a search for one geometry. */
    public TemplateSearch(Geometry geometry) {
        this.geometry = geometry;
        houses = TemplateSpace.housesToServe(geometry);
        positions = new int[houses.length + 1][houses.length];
        template = new int[houses.length];
        seen = new int[houses.length];
    }

    /** Forgets the places that the templates found so far have used. */
    public void forget() {
        Arrays.fill(seen, 0);
    }

    /** Returns the columns that the templates found since {@link #forget} use in a row. */
    public int seen(int row) {
        return seen[row];
    }

    /** Looks for any template. It prefers places that are not yet {@link #seen}. */
    public Outcome any(TemplateSpace space, int maxChoices) {
        System.arraycopy(space.positions, 0, positions[0], 0, houses.length);
        return start(space.needy, maxChoices);
    }

    /** Looks for a template that uses the cell. */
    public Outcome through(int cell, TemplateSpace space, int maxChoices) {
        for (int index = 0; index < houses.length; index++) {
            positions[0][index] = space.positions[index] & ~geometry.peersIn(houses[index], cell);
        }
        return start(space.needy, maxChoices);
    }

    /** Returns the houses that the latest search looked at. If it was impossible, these alone cannot all be served. */
    public int[] housesUsed() {
        int[] found = new int[Long.bitCount(used)];
        int next = 0;
        for (long rest = used; rest != 0; rest &= rest - 1) {
            found[next++] = houses[Long.numberOfTrailingZeros(rest)];
        }
        return found;
    }

    /** Returns how many places the latest search tried. */
    public int choices() {
        return choices;
    }

    private Outcome start(long needy, int maxChoices) {
        choicesLeft = maxChoices;
        used = 0;
        boolean found = extend(0, needy);
        choices = maxChoices - choicesLeft;
        if (!found) {
            return choicesLeft < 0 ? Outcome.GAVE_UP : Outcome.IMPOSSIBLE;
        }
        for (long rest = needy; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            seen[index] |= template[index];
        }
        return Outcome.FOUND;
    }

    private boolean extend(int depth, long needy) {
        if (needy == 0) {
            return true;
        }
        int[] open = positions[depth];
        int[] next = positions[depth + 1];
        int index = tightest(open, needy);
        long others = needy & ~(1L << index);
        used |= 1L << index;
        for (int untried = open[index]; untried != 0 && --choicesLeft >= 0; untried &= ~template[index]) {
            int fresh = untried & ~seen[index];
            template[index] = Integer.lowestOneBit(fresh != 0 ? fresh : untried);
            int cell = geometry.cellAt(houses[index], Integer.numberOfTrailingZeros(template[index]));
            for (long rest = others; rest != 0; rest &= rest - 1) {
                int other = Long.numberOfTrailingZeros(rest);
                next[other] = open[other] & ~geometry.peersIn(houses[other], cell);
            }
            if (extend(depth + 1, others)) {
                return true;
            }
        }
        return false;
    }

    private static int tightest(int[] open, long needy) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (long rest = needy; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            int count = Integer.bitCount(open[index]);
            if (count < fewest) {
                best = index;
                fewest = count;
            }
        }
        return best;
    }
}
