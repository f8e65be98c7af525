package org.whydoku.plugins.serating.chains;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChainKindTest {
    @Test
    void lengthAddsATenthAtEachThreshold() {
        int[] thresholds = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024};
        for (int tenths = 0; tenths < thresholds.length; tenths++) {
            assertThat(ChainKind.lengthValue(thresholds[tenths] + 2)).isEqualTo(tenths);
            assertThat(ChainKind.lengthValue(thresholds[tenths] + 3)).isEqualTo(tenths + 1);
        }
    }

    @Test
    void stepsRankByValueThenComplexityThenKindThenOrder() {
        assertThat(new long[] {
                    ChainKind.CONTRADICTION.rank(85, 9, 9),
                    ChainKind.CONTRADICTION.rank(86, 7, 9),
                    ChainKind.DOUBLE.rank(86, 8, 9),
                    ChainKind.CELL.rank(86, 8, 5),
                    ChainKind.REGION.rank(86, 8, 0),
                    ChainKind.REGION.rank(86, 8, 1)
                })
                .isSorted();
    }
}
