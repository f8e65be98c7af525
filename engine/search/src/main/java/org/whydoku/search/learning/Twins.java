package org.whydoku.search.learning;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;

/**
 * Digits that have the same candidates everywhere. Exchanging such twins turns one solution into another, so it is
 * enough to search one of their orders. On an unfillable empty grid that spares a refutation for each order.
 */
final class Twins {
    private Twins() {}

    /**
     * Where a house has just as many cells for a set of twins as there are twins, places them there.
     *
     * @param left each cell's candidates; narrowed in place
     * @param random chooses the order, which otherwise is rising
     * @return how many solutions each one that is left stands for, at most {@link Long#MAX_VALUE}
     */
    static long settleOrder(Geometry geometry, int[] left, @Nullable SplittableRandom random) {
        int twins = largestSet(geometry, left);
        for (int house = 0; Integer.bitCount(twins) > 1 && house < geometry.houseCount(); house++) {
            int places = 0;
            for (int index = 0; index < geometry.size(); index++) {
                places |= (left[geometry.cellAt(house, index)] & twins) == 0 ? 0 : 1 << index;
            }
            if (Integer.bitCount(places) == Integer.bitCount(twins)) {
                long orders = 1;
                for (; places != 0; places &= places - 1) {
                    int count = Integer.bitCount(twins);
                    int digit = Branching.pick(twins, random);
                    left[geometry.cellAt(house, Integer.numberOfTrailingZeros(places))] = digit;
                    twins ^= digit;
                    orders = orders > Long.MAX_VALUE / count ? Long.MAX_VALUE : orders * count;
                }
                return orders;
            }
        }
        return 1;
    }

    private static int largestSet(Geometry geometry, int[] left) {
        int largest = 0;
        for (int rest = (1 << geometry.size()) - 1; Integer.bitCount(rest) > Integer.bitCount(largest); ) {
            int digit = rest & -rest;
            int twins = rest;
            for (int cell = 0; twins != digit && cell < geometry.cellCount(); cell++) {
                twins &= (left[cell] & digit) == 0 ? ~left[cell] : left[cell];
            }
            largest = Integer.bitCount(twins) > Integer.bitCount(largest) ? twins : largest;
            rest &= ~twins;
        }
        return largest;
    }
}
