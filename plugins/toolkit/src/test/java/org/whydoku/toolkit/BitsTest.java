package org.whydoku.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

class BitsTest {
    @Test
    void listsTheSameMembersInsideTheTableAndBeyondIt() {
        for (int mask = 0; mask < 1100; mask++) {
            assertThat(Bits.digits(mask)).isEqualTo(Digits.toArray(mask));
            assertThat(Bits.indexes(mask))
                    .isEqualTo(BitSet.valueOf(new long[] {mask}).stream().toArray());
        }
        assertThat(Bits.indexes(Integer.MIN_VALUE | 1)).containsExactly(0, 31);
        assertThat(Bits.indexes(Long.MIN_VALUE | 2)).containsExactly(1, 63);
    }

    @Test
    void namesTheCellsAtPlacesOfAHouse() {
        assertThat(Bits.cells(Geometry.of(9), 1, 0b101)).containsExactly(9, 11);
    }
}
