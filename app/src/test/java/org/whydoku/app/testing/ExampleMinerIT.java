package org.whydoku.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.engine.Engine;
import org.whydoku.engine.trace.Status;
import org.whydoku.search.Cancellation;

class ExampleMinerIT {
    @Test
    void aSeedGivesTheSamePuzzlesEachProperAndBeyondTheBasics(@TempDir Path home) {
        Engine engine = new Whydoku(home).engine();

        assertThat(new ExampleMiner(engine, "x-wing", 1).mine(2, List.of()))
                .hasSize(2)
                .isEqualTo(new ExampleMiner(engine, "x-wing", 1).mine(2, List.of()))
                .allSatisfy(puzzle -> {
                    assertThat(engine.solver(engine.techniques().profile("basics"), new Cancellation())
                                    .explain(puzzle, false)
                                    .status())
                            .isEqualTo(Status.STUCK);
                    assertThat(engine.solver().search(puzzle).puzzleHasOneSolution())
                            .isTrue();
                });
    }
}
