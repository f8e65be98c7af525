package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.testkit.SamplePositions;

/** Every bundled technique shows, in its words or its picture, all that a reader must check. */
class LegibilityIT {
    private static final int STEPS_OF_EACH = 8;
    private static final String RECTANGLE_BEYOND_ITS_BOX =
            "375.9.2..2....13..1.............572..8...7..1.63...........2...9.4....5....8...7.";

    private static Engine engine;
    private static Narrator english;

    @BeforeAll
    static void load(@TempDir Path home) {
        engine = new Whydoku(home).engine();
        english = engine.narrator(Locale.ENGLISH);
    }

    @Test
    void noExampleOfAnyTechniqueLeavesAGap() throws IOException {
        Map<String, String> gaps = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        for (LoadedTechnique technique : engine.techniques().profile("all").techniques()) {
            Solver solver = engine.solver(engine.techniques().only(List.of(technique.id())), new Cancellation());
            for (Position position : examples(technique)) {
                boolean slow = technique.technique().budget() > 1_000_000_000;
                List<Step> steps = (slow ? solver.hint(position) : solver.allSteps(position)).steps();
                for (Step step : steps.subList(0, Math.min(STEPS_OF_EACH, steps.size()))) {
                    seen.add(step.source().id());
                    note(step, position, gaps);
                }
            }
            assertThat(seen).contains(technique.id());
        }
        assertThat(gaps).isEmpty();
    }

    @Test
    void noStepOfGeneratedPuzzlesLeavesAGap() {
        Map<String, String> gaps = new TreeMap<>();
        SamplePositions samples = new SamplePositions(5);
        for (int count = 0; count < 25; count++) {
            noteAll(engine.solver().explain(samples.hardPuzzle(Geometry.classic()), false), gaps);
        }
        assertThat(gaps).isEmpty();
    }

    @Test
    void aSubsetThatReachesBeyondItsHouseSaysSo() {
        Trace trace = engine.solver().explain(Position.parse(RECTANGLE_BEYOND_ITS_BOX), false);
        assertThat(english.report(trace).steps())
                .filteredOn(step -> step.technique().equals("unique-rectangle-3"))
                .extracting(ReportStep::explanation)
                .anyMatch(sentence -> sentence.contains("in box 9") && sentence.contains("as r7c5 can see 3 in "));
    }

    private static void noteAll(Trace trace, Map<String, String> gaps) {
        Replay replay = new Replay(trace.start(), trace.steps());
        for (int index = 0; index < trace.steps().size(); index++) {
            if (!trace.steps().get(index).isSingle()) {
                note(trace.steps().get(index), replay.before(index), gaps);
            }
        }
    }

    private static void note(Step step, Position position, Map<String, String> gaps) {
        Set<String> found = Gaps.of(step, position, english);
        if (!found.isEmpty()) {
            gaps.putIfAbsent(
                    step.source().id() + "." + step.variant(),
                    found + " in: " + english.step(step, position, 1).explanation());
        }
    }

    private static List<Position> examples(LoadedTechnique technique) throws IOException {
        Path file = Path.of("../plugins/techniques", technique.source().plugin(), "src/test/resources/examples.tsv");
        return Files.readAllLines(file).stream()
                .filter(line -> line.startsWith(technique.id() + "\t"))
                .map(line -> PositionJson.read(
                        JsonValue.parse(line.split("\t", -1)[3]),
                        engine.catalogue().kinds()))
                .toList();
    }
}
