package org.whydoku.app.stress;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.json.SavedTrace;
import org.whydoku.engine.json.TraceParser;
import org.whydoku.engine.json.TraceStream;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.Verifier;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;
import org.whydoku.testkit.RandomClues;
import org.whydoku.testkit.SamplePositions;

/** Saved traces. One that is accepted must lose no solution before its first guess, and must go into words. */
final class TraceTarget implements Target {
    private static final long EFFORT = 2_000;

    private final Verifier verifier = new Verifier(new Cancellation());
    private final Counter counter = new Counter(new Cancellation());
    private final Narrator narrator = Product.ENGINE.narrator(Locale.ENGLISH);

    /** One step of each technique, since changes to a long trace would mostly fall on singles; and some whole solves. */
    @Override
    public List<String> seeds() {
        SamplePositions samples = new SamplePositions(2);
        Geometry killer = new RandomClues(2).constrained(Geometry.of(4), Product.kinds("cage", "arrow"), 3);
        Solver solver = Product.ENGINE.solver();
        List<Trace> traces = new ArrayList<>();
        for (Geometry grid : List.of(Geometry.of(4), killer, Geometry.classic())) {
            Position puzzle = samples.hardPuzzle(grid);
            if (grid.size() == 4) {
                traces.add(solver.rated(solver.explain(puzzle, true)));
                traces.add(solver.explain(samples.loosened(puzzle), true));
            }
            Position position = samples.along(puzzle, 1).get(0);
            for (var technique : Product.ENGINE.techniques().all()) {
                Solver alone = Product.ENGINE.solver(
                        Product.ENGINE.techniques().only(List.of(technique.id())), new Cancellation());
                traces.add(alone.explain(position, false));
            }
        }
        return traces.stream()
                .filter(trace -> !trace.steps().isEmpty())
                .map(trace -> narrator.report(trace).toJson())
                .toList();
    }

    @Override
    public void feed(byte[] input) {
        TraceStream stream = new TraceStream(new ByteArrayInputStream(input));
        List<Trace> accepted = new ArrayList<>();
        try {
            for (TraceStream.Item item = stream.next(); item != null; item = stream.next()) {
                SavedTrace saved = TraceParser.read(item.json(), LoadedKinds.NONE);
                accepted.add(verifier.verified(saved.trace(), saved.solution()));
            }
        } catch (IllegalArgumentException | IOException refusal) {
            Expect.clear(refusal);
        }
        for (Trace trace : accepted) {
            TrueCandidates truth = counter.trueCandidates(trace.start(), EFFORT);
            trace.steps().stream()
                    .takeWhile(Step::isDeduction)
                    .forEach(step -> SoundnessRun.requireSound(step, trace::start, truth));
            narrator.report(trace).toJson();
        }
    }
}
