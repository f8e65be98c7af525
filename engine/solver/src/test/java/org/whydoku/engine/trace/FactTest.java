package org.whydoku.engine.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.grid.Geometry;

class FactTest {
    @ParameterizedTest
    @CsvSource({
        "r5c3=4, r5c3=4",
        "R5C3 <> 7, r5c3<>7",
        "r5c3!=7, r5c3<>7",
        "r5c3, r5c3",
        "r16c10=12, r16c10=C",
        "r1c1=g, r1c1=G"
    })
    void readsFactsAsPeopleTypeThem(String typed, String meant) {
        assertThat(Fact.parse(typed, Geometry.of(16)).text(Geometry.of(16))).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({
        "r0c1=1, off the grid",
        "r1c10, off the grid",
        "r1c1=0, off the grid",
        "r1c1=A, off the grid",
        "5-3, not a fact"
    })
    void refusesOthers(String typed, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fact.parse(typed, Geometry.classic()))
                .withMessageContainingAll(typed, cause);
    }
}
