package org.whydoku.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    @Test
    void thePlanOfReleaseTwoIsReadAndServesOnlyItsOwnRun() throws IOException {
        Plan plan = Plan.read(Files.readString(Path.of("src/test/resources/release/2.0.0/plan.txt")));

        assertThat(plan.run()).startsWith("rate {scale=se} on 14 records");
        assertThat(plan.partsOf(plan.run())).isEqualTo(14);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plan.partsOf("count {}"))
                .withMessageContainingAll("other input, options or plugins", plan.run());
    }

    @Test
    void anOptionMayHoldAnyText() {
        Plan plan = new Plan("count {column=a\nparts 3}", 7);

        assertThat(Plan.read(plan.text())).isEqualTo(plan);
    }

    @ParameterizedTest
    @CsvSource({
        "'version 2: in another shape', newer",
        "'', damaged",
        "'version 1: rate {}', damaged",
        "'version 1: rate {}\nparts 0', damaged"
    })
    void anUnfitPlanIsRefusedWithItsCause(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> Plan.read(text)).withMessageContaining(cause);
    }
}
