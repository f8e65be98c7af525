package org.whydoku.app.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.judge.Judge;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.judge.RulingJson;
import org.whydoku.engine.judge.UnreadableClaimException;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;
import org.whydoku.testkit.RandomClues;
import org.whydoku.testkit.SamplePositions;

/** Chains in Eureka notation, nets, patterns and facts. The first character chooses the position. */
final class ClaimTarget implements Target {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final List<Position> positions = new ArrayList<>();
    private final List<TrueCandidates> truths = new ArrayList<>();
    private final Cancellation cancellation = new Cancellation();
    private final Narrator narrator = Product.ENGINE.narrator(Locale.ENGLISH);
    private final Judge judge = new Judge(Product.ENGINE, narrator, cancellation);

    ClaimTarget() {
        SamplePositions samples = new SamplePositions(3);
        Geometry killer = new RandomClues(3).constrained(Geometry.of(6), Product.kinds("cage", "thermometer"), 4);
        for (Geometry grid : List.of(Geometry.classic(), killer, Geometry.of(10), Geometry.of(7))) {
            Position position = samples.along(samples.hardPuzzle(grid), 1).get(0);
            positions.add(position);
            truths.add(new Counter(new Cancellation()).trueCandidates(position, Long.MAX_VALUE));
        }
    }

    @Override
    public List<String> seeds() {
        List<String> seeds = new ArrayList<>();
        for (int index = 0; index < positions.size(); index++) {
            for (String claim : Seeds.samples("claims.txt")) {
                seeds.add(index + claim);
            }
            for (String technique : List.of("aic", "grouped-aic", "xy-chain", "als-xz")) {
                Position position = positions.get(index);
                List<Step> steps = Product.ENGINE
                        .solver(Product.ENGINE.techniques().only(List.of(technique)), cancellation)
                        .allSteps(position)
                        .steps();
                for (Step step : steps.subList(0, Math.min(3, steps.size()))) {
                    seeds.add(index + narrator.step(step, position, 1).notation());
                }
            }
        }
        return seeds;
    }

    @Override
    public void feed(byte[] input) {
        if (input.length == 0) {
            return;
        }
        int chosen = Math.floorMod(input[0], positions.size());
        Position position = positions.get(chosen);
        cancellation.allow(PATIENCE);
        try {
            Ruling ruling = judge.judge(position, new String(input, 1, input.length - 1, UTF_8));
            RulingJson.write(ruling, position, narrator);
            if (ruling.valid() && ruling.step() != null) {
                SoundnessRun.requireSound(ruling.step(), () -> position, truths.get(chosen));
            }
        } catch (UnreadableClaimException refusal) {
            Expect.clear(refusal);
        } catch (CancellationException costly) {
            // The solver's path to a fact may be long. What does not stop here, the fuzzer reports as a hang.
        }
    }
}
