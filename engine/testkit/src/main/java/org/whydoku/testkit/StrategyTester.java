package org.whydoku.testkit;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/**
 * Runs strategies in a unit test as the host would. Every method throws an {@link AssertionError} that names the
 * position if a strategy throws, gives a proof that the checker rejects, or lacks words for a step.
 */
public final class StrategyTester {
    private final Engine engine;
    private final Narrator english;
    private final Narrator german;
    private final Solver solver;
    private LoadedKinds kinds = LoadedKinds.NONE;

    private StrategyTester(List<? extends Supplier<? extends Strategy>> strategies) {
        engine = new Engine(
                Catalogue.of("tested", strategies),
                fault -> {
                    throw new AssertionError(fault.message());
                },
                null);
        english = engine.narrator(Locale.ENGLISH);
        german = engine.narrator(Locale.GERMAN);
        solver = engine.solver(new Profile("tested", engine.techniques().all()), new Cancellation());
    }

    /** Takes constructors, as in {@code StrategyTester.of(XWing::new, Swordfish::new)}. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static StrategyTester of(Supplier<? extends Strategy>... strategies) {
        return new StrategyTester(List.of(strategies));
    }

    /** Does the same for a list of constructors. */
    public static StrategyTester of(List<? extends Supplier<? extends Strategy>> strategies) {
        return new StrategyTester(strategies);
    }

    /** Sets the kinds of constraint that the examples use. */
    public StrategyTester withKinds(List<ConstraintKind> used) {
        kinds = RandomClues.loaded(used);
        return this;
    }

    /** Returns the engine that holds the strategies, for whole solves. */
    public Engine engine() {
        return engine;
    }

    /** Returns every step that the strategies find in the position, in English. */
    public List<ReportStep> steps(Position position) {
        return narrated(solver.allSteps(position).steps(), position);
    }

    /** Returns the conclusion of each of {@link #steps}, as in {@code r4c2<>7, r5c2<>7}. */
    public List<String> conclusions(Position position) {
        return steps(position).stream().map(ReportStep::conclusion).toList();
    }

    /**
     * Checks {@code /examples.tsv} on the test's class path. A line holds a technique id, a conclusion that it must find,
     * a credit or {@code -}, and a JSON position, parted by tabs. Every technique needs a line, a name and an "about".
     */
    public void checkExamples(Class<?> test) {
        Set<String> lacking = new TreeSet<>();
        for (LoadedTechnique technique : engine.techniques().all()) {
            lacking.add(technique.id());
            if (english.name(technique).equals(technique.id())
                    || english.about(technique).equals(german.about(technique))) {
                throw new AssertionError(technique.id() + " needs a name and an \"about\" in English and in German");
            }
        }
        for (String line : exampleLines(test)) {
            String[] fields = line.split("\t", -1);
            if (engine.techniques().find(fields[0]).isPresent()) {
                Position position = PositionJson.read(JsonValue.parse(fields[3]), kinds);
                Solver only = engine.solver(engine.techniques().only(List.of(fields[0])), new Cancellation());
                List<String> found = narrated(only.allSteps(position).steps(), position).stream()
                        .map(ReportStep::conclusion)
                        .toList();
                if (!found.contains(fields[1])) {
                    throw new AssertionError(
                            fields[0] + " should find " + fields[1] + " but finds " + found + " in " + fields[3]);
                }
                lacking.remove(fields[0]);
            }
        }
        if (!lacking.isEmpty()) {
            throw new AssertionError("examples.tsv has no line for " + lacking);
        }
    }

    /**
     * Runs the strategies on generated positions with one solution and with several: from this many classic puzzles, and
     * from one puzzle of each of {@link SamplePositions#geometries}. No step may remove a digit of any solution.
     *
     * @return how many steps each technique found
     */
    public Map<String, Integer> sweep(long seed, int classicPuzzles) {
        List<Geometry> geometries = new ArrayList<>(Collections.nCopies(classicPuzzles, Geometry.classic()));
        geometries.addAll(SamplePositions.geometries());
        return sweep(seed, geometries, 3);
    }

    /** Sweeps one puzzle for each of the geometries, taking up to this many positions on its way and half as many loosened. */
    public Map<String, Integer> sweep(long seed, List<Geometry> geometries, int positionsOfEach) {
        SamplePositions samples = new SamplePositions(seed);
        Map<String, Integer> found = new TreeMap<>();
        engine.techniques().all().forEach(technique -> found.put(technique.id(), 0));
        for (Geometry geometry : geometries) {
            Position puzzle = samples.hardPuzzle(geometry);
            List<Position> positions = new ArrayList<>(samples.along(puzzle, positionsOfEach));
            positions.addAll(samples.along(samples.loosened(puzzle), (positionsOfEach + 1) / 2));
            for (Position position : positions) {
                List<ReportStep> steps = steps(position);
                requireSound(steps, position);
                steps.forEach(step -> found.merge(step.technique(), 1, Integer::sum));
            }
        }
        return found;
    }

    private static void requireSound(List<ReportStep> steps, Position position) {
        Soundness soundness = new Soundness(position);
        for (ReportStep step : steps) {
            if (!soundness.allows(step.placements(), step.eliminations())) {
                throw new AssertionError(step.technique() + " loses a solution by " + step.conclusion() + " in "
                        + PositionJson.write(position));
            }
        }
    }

    private List<ReportStep> narrated(List<Step> steps, Position position) {
        List<ReportStep> narrated = new ArrayList<>();
        for (Step step : steps) {
            for (Narrator narrator : step.isDeduction() ? List.of(english, german) : List.<Narrator>of()) {
                narrator.missingWords(step, position).ifPresent(missing -> {
                    throw new AssertionError(step.source().id() + " in " + narrator.locale() + ": " + missing + ", in "
                            + PositionJson.write(position));
                });
            }
            narrated.add(english.step(step, position, narrated.size() + 1));
        }
        return narrated;
    }

    private static List<String> exampleLines(Class<?> test) {
        try (InputStream in = test.getResourceAsStream("/examples.tsv")) {
            if (in == null) {
                throw new AssertionError("there is no examples.tsv among the test resources");
            }
            return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
