package org.whydoku.plugins.visual.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookPlanTest {
    @ParameterizedTest
    @CsvSource({"6x9, false, 2", "6x9, true, 1", "a5, true, 1", "a4, true, 4"})
    void cagesGetAWholePageOfNarrowPaper(String paper, boolean hasCages, int expected) {
        assertThat(BookPlan.of(Map.of("paper", paper)).puzzlesOnAPage(9, hasCages))
                .isEqualTo(expected);
    }
}
