package org.whydoku.testkit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.catalogue.Origin;

/**
 * Runs extensions of any kind over generated positions, as {@code whydoku plugins test} does. In a unit test:
 *
 * <pre>{@code
 * TestReport report = PluginTester.of(BrokenWing::new).run().assertPassed();
 * assertTrue(report.trial("broken-wing").fired() > 0);
 * }</pre>
 *
 * The same seed gives the same positions.
 */
public final class PluginTester {
    public static final int USUAL_PUZZLES = 20;

    private static final int FORMAT_CASES = 30;
    private static final int SOLVED_CASES = 12;

    private final List<Offer<?>> tested;
    private final List<Offer<?>> beside;
    private final List<Position> own = new ArrayList<>();
    private long seed = 1;
    private int puzzles = USUAL_PUZZLES;

    private PluginTester(List<Offer<?>> tested, List<Offer<?>> beside) {
        this.tested = tested;
        this.beside = beside;
    }

    /** Takes the constructors of strategies, formats, exporters, generators, rating scales and kinds of constraint. */
    public static PluginTester of(Supplier<?>... extensions) {
        Origin origin = new Origin("tested", "0.0.0", false);
        List<Offer<?>> offers = new ArrayList<>();
        for (Supplier<?> extension : extensions) {
            offers.add(new Offer<Object>(origin, extension.get(), extension));
        }
        return of(offers, Catalogue.of("testkit", List.<Supplier<Strategy>>of(Singles::new)));
    }

    /** Takes extensions that are not yet guarded, and the plugins whose techniques and scales they may count on. */
    public static PluginTester of(List<Offer<?>> offers, Catalogue beside) {
        return new PluginTester(List.copyOf(offers), List.copyOf(beside.offers(Object.class)));
    }

    public PluginTester seed(long value) {
        seed = value;
        return this;
    }

    /** Sets how many classic puzzles are generated, beside one of each of {@link SamplePositions#geometries}. */
    public PluginTester puzzles(int count) {
        puzzles = count;
        return this;
    }

    /** Adds positions of one's own, as for a pattern that chance would not bring. */
    public PluginTester also(List<Position> positions) {
        own.addAll(positions);
        return this;
    }

    /** Runs the trials. A bad extension makes no method throw but {@link TestReport#assertPassed}. */
    public TestReport run() {
        Material material = new Material(seed, puzzles, own);
        Map<String, Trial> kindTrials = tryKinds();
        // A kind that fails would take down the making of samples for the strategies.
        List<ConstraintKind> soundKinds = kinds().stream()
                .filter(kind -> !kindTrials.containsKey(kind.id())
                        || kindTrials.get(kind.id()).passed())
                .toList();
        List<Trial> trials = new ArrayList<>();
        for (Offer<?> offer : tested) {
            int before = trials.size();
            for (Offer<Strategy> strategy : new Catalogue(List.of(offer)).offers(Strategy.class)) {
                trials.add(new StrategyTrial(strategy)
                        .run(material.samplesFor(strategy.instance().technique(), soundKinds)));
            }
            if (offer.instance() instanceof PuzzleFormat format) {
                trials.add(new FormatTrial(guarded("format", format.id(), offer), format)
                        .run(material.positions(FORMAT_CASES)));
            }
            if (offer.instance() instanceof TraceExporter exporter) {
                trials.add(new ExporterTrial(guarded("exporter", exporter.id(), offer), exporter)
                        .run(material.puzzles(SOLVED_CASES), new Engine(new Catalogue(beside), fault -> {}, null)));
            }
            if (offer.instance() instanceof Generator generator) {
                trials.add(GeneratorTrial.run(guarded("generator", generator.id(), offer), generator.id(), seed));
            }
            if (offer.instance() instanceof RatingScale scale) {
                trials.add(ScaleTrial.run(
                        guarded("scale", scale.id(), offer), scale.id(), material.puzzles(SOLVED_CASES)));
            }
            if (offer.instance() instanceof ConstraintKind kind) {
                trials.add(requireNonNull(kindTrials.get(kind.id())));
            }
            if (trials.size() == before) {
                throw new IllegalArgumentException(offer.instance().getClass().getName() + " is no extension");
            }
        }
        return new TestReport(trials);
    }

    private Map<String, Trial> tryKinds() {
        Map<String, Trial> byId = new HashMap<>();
        for (Offer<?> offer : tested) {
            if (offer.instance() instanceof ConstraintKind kind) {
                byId.put(kind.id(), KindTrial.run(guarded("constraint", kind.id(), offer), kind, seed));
            }
        }
        return byId;
    }

    private List<ConstraintKind> kinds() {
        List<Offer<?>> all = new ArrayList<>(tested);
        all.addAll(beside);
        return new Catalogue(all)
                .offers(ConstraintKind.class).stream().map(Offer::instance).toList();
    }

    private GuardedTrial guarded(String kind, String id, Offer<?> offer) {
        // A scale may rest on techniques of its own plugin.
        List<Offer<?>> others = new ArrayList<>(beside);
        others.addAll(new Catalogue(tested).offers(Strategy.class));
        return new GuardedTrial(new Tally(kind, id), offer, others);
    }
}
