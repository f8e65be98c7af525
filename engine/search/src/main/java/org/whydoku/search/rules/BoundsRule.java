package org.whydoku.search.rules;

/**
 * A total that looks only at each cell's lowest and highest digit. It is quick however long the total is, and its
 * reasons are bounds, which make short nogoods.
 */
final class BoundsRule implements Rule {
    private final int[] cells;
    private final int[] weights;
    private final int sum;

    BoundsRule(Total total) {
        cells = total.cells();
        weights = total.weights();
        sum = total.sum();
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean isComplete() {
        return false;
    }

    @Override
    public boolean findUnsupported(int[] live, int[] unsupported) {
        int roomUp = room(live, 1);
        int roomDown = room(live, -1);
        for (int index = 0; index < cells.length; index++) {
            int weight = weights[index];
            int tooHigh = least(weight, live[index]) + roomUp;
            int tooLow = least(-weight, live[index]) + roomDown;
            unsupported[index] = 0;
            for (int rest = live[index]; rest != 0; rest &= rest - 1) {
                int share = weight * (Integer.numberOfTrailingZeros(rest) + 1);
                unsupported[index] |= share > tooHigh || -share > tooLow ? rest & -rest : 0;
            }
        }
        return roomUp >= 0 && roomDown >= 0;
    }

    /** Lets digits come back for as long as the total is still missed on the same side. */
    @Override
    public void blame(int[] live, int[] gone) {
        int sign = room(live, 1) < 0 ? 1 : -1;
        int spare = -room(live, sign) - 1;
        for (int index = 0; index < cells.length; index++) {
            int weight = sign * weights[index];
            int least = least(weight, live[index]);
            int blamed = 0;
            for (int rest = gone[index]; rest != 0; rest &= rest - 1) {
                blamed |= least - least(weight, rest & -rest) > spare ? rest & -rest : 0;
            }
            spare -= least - least(weight, live[index] | (gone[index] & ~blamed));
            gone[index] = blamed;
        }
    }

    /** Returns how far the least that the cells can make is below the sum; for the sign -1, the most above it. */
    private int room(int[] live, int sign) {
        int room = sign * sum;
        for (int index = 0; index < cells.length; index++) {
            room -= least(sign * weights[index], live[index]);
        }
        return room;
    }

    private static int least(int weight, int digits) {
        return weight
                * (weight > 0
                        ? Integer.numberOfTrailingZeros(digits) + 1
                        : Integer.SIZE - Integer.numberOfLeadingZeros(digits));
    }
}
