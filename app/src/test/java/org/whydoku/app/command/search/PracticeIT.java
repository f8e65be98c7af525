package org.whydoku.app.command.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.generate.Drill;
import org.whydoku.engine.generate.Examples;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.solve.Verifier;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

class PracticeIT {
    private static Whydoku whydoku;
    private static Engine engine;

    @BeforeAll
    static void start(@TempDir Path folder) {
        whydoku = new Whydoku(folder);
        engine = whydoku.engine();
    }

    private static List<String> made(String options) {
        return whydoku.run(("generate --seed 3 " + options).split(" ")).exits(0).lines();
    }

    private static boolean solves(String givens, Level upTo, List<String> with, String without) {
        List<String> ids = new ArrayList<>(with);
        engine.solver().profile().techniques().stream()
                .filter(technique -> technique.source().level().compareTo(upTo) <= 0)
                .forEach(technique -> ids.add(technique.id()));
        Profile profile = engine.techniques().only(ids).without(List.of(without));
        return engine.solver(profile, new Cancellation())
                        .explain(Position.parse(givens), false)
                        .status()
                == Status.SOLVED;
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-wing", "pointing", "skyscraper,xy-wing"})
    void theBasicsSolveAnIsolatedPuzzleWithEachTechniqueAndNotWithoutIt(String named) {
        List<String> ids = List.of(named.split(","));
        for (String puzzle : made("--count 2 --isolate --technique " + named)) {
            assertThat(solves(puzzle, Level.MEDIUM, ids, "")).isTrue();
            assertThat(ids).noneMatch(id -> solves(puzzle, Level.MEDIUM, ids, id));
        }
    }

    @Test
    void aRequiredTechniqueSufficesAtItsLevel() {
        for (String puzzle : made("--count 3 --require --technique pointing")) {
            assertThat(solves(puzzle, Level.MEDIUM, List.of(), "")).isTrue();
            assertThat(solves(puzzle, Level.MEDIUM, List.of(), "pointing")).isFalse();
        }
    }

    @Test
    void everyBundledExampleIsAProperPuzzle() {
        Counter counter = new Counter(new Cancellation());
        List<Position> examples = engine.techniques().all().stream()
                .flatMap(technique -> Examples.of(technique, engine.catalogue()).stream())
                .toList();

        assertThat(examples).isNotEmpty().allMatch(example -> counter.count(example, 2) == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tridagon", "sk-loop", "junior-exocet", "msls"})
    void aRareTechniqueHasDifferentPositionsInWhichItApplies(String id) {
        List<String> positions = made("--count 2 --at-step --technique " + id);

        assertThat(positions)
                .doesNotHaveDuplicates()
                .allSatisfy(position -> assertThat(whydoku.run("hint", position, "--only", id, "--format", "json")
                                .out())
                        .contains("\"technique\":\"" + id + "\""));
    }

    @Test
    void anInstalledTechniqueThatNoGeneratedPuzzleNeedsIsServedFromItsExamples(@TempDir Path folder)
            throws IOException {
        String nearlyFull = ".31254798872639145945187623126475839497863512583921476318542967264798351759316284";
        Whydoku own = new Whydoku(folder);
        installLastCell(own, "# One will do.\r\nlast-cell\t" + nearlyFull + "\r\n");

        assertThat(own.run("generate", "--technique", "last-cell", "--count", "2", "--seed", "1")
                        .exits(0)
                        .lines())
                .hasSize(2)
                .allMatch(puzzle -> puzzle.replace(".", "").length() == 80 && !puzzle.equals(nearlyFull));

        installLastCell(own, "\nlast-cell\t123\n");
        assertThat(own.run("generate", "--technique", "last-cell").exits(2).err())
                .contains("examples.tsv of the plugin 'own', line 2");
    }

    private static void installLastCell(Whydoku own, String examples) throws IOException {
        new PluginJar("own")
                .strategy("last-cell", "", """
                        int[] open = java.util.stream.IntStream.range(0, 81).filter(cell -> !board.isGiven(cell)).toArray();
                        if (open.length == 1) findings.step().cellTruth("cell", open[0])
                                .place(open[0], Digits.first(board.candidates(open[0]))).report();""")
                .tamper(entries -> entries.put("sample/examples.tsv", examples.getBytes(StandardCharsets.UTF_8)))
                .writeTo(own.home().plugins());
    }

    @Test
    void aDrillKnowsTheProvedStepsThatLeadToIt() {
        Position position = Drill.make(engine, Order.builder(Geometry.classic()), "xy-wing", 4, new Cancellation());
        List<Step> lead =
                Drill.leadTo(position, engine, "xy-wing", new Cancellation()).orElseThrow();

        assertThat(new Verifier(new Cancellation()).firstFault(Trace.partial(position.puzzle(), lead), ""))
                .isEmpty();
        assertThat(new Replay(position.puzzle(), lead).end()).isEqualTo(position);
        assertThat(Drill.leadTo(position, engine, "full-house", new Cancellation()))
                .isEmpty();
    }
}
