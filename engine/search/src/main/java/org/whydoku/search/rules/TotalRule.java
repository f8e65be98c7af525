package org.whydoku.search.rules;

/**
 * A total that takes no notice of peers, and in return needs no diagram: the sums that some cells can make are the bits
 * of one word. Each cell adds how far its digit is from the one that adds least.
 */
final class TotalRule implements Rule {
    private final int[] cells;
    private final int[] weights;
    private final int size;
    private final int target;
    /** For each index, the sums before it that the live digits from there on can complete. */
    private final long[] completable;

    TotalRule(Total total, int size) {
        this.size = size;
        cells = total.cells();
        weights = total.weights();
        target = total.sum() - total.least(size);
        completable = new long[cells.length + 1];
    }

    static boolean canHold(Total total, int size) {
        return total.sum() - total.least(size) < Long.SIZE;
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean findUnsupported(int[] live, int[] unsupported) {
        findCompletable(live);
        if ((completable[0] & 1) == 0) {
            return false;
        }
        long sums = 1;
        for (int index = 0; index < cells.length; index++) {
            long next = 0;
            int useless = 0;
            for (int rest = live[index]; rest != 0; rest &= rest - 1) {
                long reached = added(sums, index, rest) & completable[index + 1];
                useless |= reached == 0 ? rest & -rest : 0;
                next |= reached;
            }
            unsupported[index] = useless;
            sums = next;
        }
        return true;
    }

    @Override
    public void blame(int[] live, int[] gone) {
        findCompletable(live);
        long sums = 1;
        for (int index = 0; index < cells.length; index++) {
            long next = 0;
            int blamed = 0;
            for (int rest = live[index] | gone[index]; rest != 0; rest &= rest - 1) {
                long reached = added(sums, index, rest);
                if ((reached & completable[index + 1]) == 0) {
                    next |= reached;
                } else {
                    blamed |= rest & -rest;
                }
            }
            gone[index] = blamed;
            sums = next;
        }
    }

    private void findCompletable(int[] live) {
        long sums = target < 0 ? 0 : 1L << target;
        completable[cells.length] = sums;
        for (int index = cells.length - 1; index >= 0; index--) {
            long before = 0;
            for (int rest = live[index]; rest != 0; rest &= rest - 1) {
                int share = share(index, rest);
                before |= share < Long.SIZE ? sums >>> share : 0;
            }
            completable[index] = before;
            sums = before;
        }
    }

    private long added(long sums, int index, int digits) {
        int share = share(index, digits);
        return share < Long.SIZE ? sums << share : 0;
    }

    /** Returns what the lowest of some digits adds in a cell. */
    private int share(int index, int digits) {
        int weight = weights[index];
        return weight * (Integer.numberOfTrailingZeros(digits) - (weight < 0 ? size - 1 : 0));
    }
}
