package org.whydoku.app.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;

/** Replays what the fuzzer has found, and keeps the runs of {@code app/stress} in working order. */
class StressIT {
    private static final Path FOUND = Path.of("src/test/resources/org/whydoku/app/stress/found");

    @ParameterizedTest
    @FieldSource("org.whydoku.app.stress.Target#NAMES")
    void eachTargetTakesItsSeedsAndWhatTheFuzzerFound(String name) throws IOException {
        Target target = Target.named(name);

        assertThat(target.seeds())
                .hasSizeGreaterThan(10)
                .allSatisfy(seed -> target.feed(seed.getBytes(StandardCharsets.UTF_8)));
        try (Stream<Path> files =
                Files.isDirectory(FOUND.resolve(name)) ? Files.list(FOUND.resolve(name)) : Stream.of()) {
            assertThat(files).allSatisfy(find -> target.feed(Files.readAllBytes(find)));
        }
    }

    @Test
    void aCrashThatTheReaderHidesIsAFind() {
        assertThatThrownBy(() -> Expect.clear("the format 'line' failed: null")).isInstanceOf(AssertionError.class);
    }

    @Test
    void aShortRunReachesEveryGroup() throws IOException {
        List<LoadedTechnique> basics =
                Product.ENGINE.techniques().profile("basics").techniques();

        StepTable table = new SoundnessRun(basics, Path.of(".."), 20_000, 1).run();

        for (Family family : Family.values()) {
            for (boolean several : List.of(false, true)) {
                assertThat(table.steps(new StepTable.Group(family, several), any -> true))
                        .as("%s", table)
                        .isPositive();
            }
        }
    }

    @Test
    void aStepThatLosesASolutionIsCaught() {
        Step single = Product.ENGINE
                .solver()
                .hint(Position.parse(Whydoku.EASY))
                .steps()
                .get(0);
        Position empty = Position.builder(Geometry.classic()).build();
        TrueCandidates all = new Counter(new Cancellation()).trueCandidates(empty, Long.MAX_VALUE);

        assertThatThrownBy(() -> SoundnessRun.requireSound(single, () -> empty, all))
                .hasMessageContaining("loses a solution");
    }
}
