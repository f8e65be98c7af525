package org.whydoku.search.rules;

/**
 * A {@link Limit} that looks only at the digit that adds least in each
 * cell, and knows that peers cannot share it. So it is quick however long the total is, and its reasons are bounds, which
 * make short nogoods.
 *
 * <p>A digit's <i>rank</i> counts from the one that adds least, which under a negative weight is the highest.
 */
final class BoundsRule implements Rule {
    private final int size;
    /** The cells, in groups of peers that have one weight. */
    private final int[] cells;
    /** For each group, where it starts in {@link #cells}; one more entry ends the last. */
    private final int[] starts;

    private final int[] weights;
    /** How far the sum is above what the cells would make if all had rank 0. */
    private final int allowance;

    private final int[] ranks;

    BoundsRule(Limit limit, int size) {
        this.size = size;
        cells = new int[limit.length()];
        ranks = new int[cells.length];
        weights = new int[limit.groups().size()];
        starts = new int[weights.length + 1];
        int least = 0;
        for (int group = 0; group < weights.length; group++) {
            int[] members = limit.groups().get(group).cells;
            weights[group] = limit.groups().get(group).weight;
            least += members.length * Math.min(weights[group], weights[group] * size);
            System.arraycopy(members, 0, cells, starts[group], members.length);
            starts[group + 1] = starts[group] + members.length;
        }
        allowance = limit.sum() - least;
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean findUnsupported(int[] live, int[] unsupported) {
        int room = room(live);
        if (room < 0) {
            return false;
        }
        for (int group = 0; group < weights.length; group++) {
            int step = Math.abs(weights[group]);
            boolean isTight = room < step * (size - 1);
            int most = isTight ? leastRanks(group, -1) + room / step : 0;
            for (int index = starts[group]; index < starts[group + 1]; index++) {
                unsupported[index] = isTight ? live[index] & ~upTo(most - leastRanks(group, index), group) : 0;
            }
        }
        return true;
    }

    /** Lets digits come back, cell by cell, for as long as the sum is still passed. */
    @Override
    public void blame(int[] live, int[] gone) {
        int excess = -room(live);
        for (int group = 0; group < weights.length; group++) {
            int step = Math.abs(weights[group]);
            int least = leastRanks(group, -1);
            for (int index = starts[group]; index < starts[group + 1]; index++) {
                int blamed = gone[index] & upTo(ranks[index] - 1, group);
                while (blamed != 0) {
                    int nearest = weights[group] > 0 ? Integer.highestOneBit(blamed) : Integer.lowestOneBit(blamed);
                    int before = ranks[index];
                    ranks[index] = rank(nearest, group);
                    int lower = leastRanks(group, -1);
                    if (step * (least - lower) >= excess) {
                        ranks[index] = before;
                        break;
                    }
                    excess -= step * (least - lower);
                    least = lower;
                    blamed ^= nearest;
                }
                gone[index] = blamed;
            }
        }
    }

    /** Notes each cell's lowest rank, and returns how far the least that the cells can make is below the sum. */
    private int room(int[] live) {
        int room = allowance;
        for (int group = 0; group < weights.length; group++) {
            for (int index = starts[group]; index < starts[group + 1]; index++) {
                ranks[index] = rank(live[index], group);
            }
            room -= Math.abs(weights[group]) * leastRanks(group, -1);
        }
        return room;
    }

    /** Returns the least sum of ranks in a group without one index. Each cell takes the first free rank from its own. */
    private int leastRanks(int group, int without) {
        long taken = 0;
        int sum = 0;
        for (int index = starts[group]; index < starts[group + 1]; index++) {
            if (index != without) {
                int rank = Long.numberOfTrailingZeros(~taken & (-1L << ranks[index]));
                taken |= 1L << rank;
                sum += rank;
            }
        }
        return sum;
    }

    private int rank(int digits, int group) {
        return weights[group] > 0
                ? Integer.numberOfTrailingZeros(digits)
                : Integer.numberOfLeadingZeros(digits) - (Integer.SIZE - size);
    }

    /** Returns the digits of this rank or a lower one. */
    private int upTo(int rank, int group) {
        int count = Math.min(rank + 1, size);
        return ((1 << count) - 1) << (weights[group] > 0 ? 0 : size - count);
    }
}
