package org.whydoku.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.find.Fault;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Step;
import org.whydoku.testkit.Problem.Kind;

/** Tries a strategy. One instance goes through all positions of a grid, and must agree each time with a new one. */
final class StrategyTrial {
    private final LoadedTechnique technique;
    private final List<Narrator> narrators;
    private final Tally tally;

    StrategyTrial(Offer<Strategy> offer) {
        Techniques techniques = new Techniques(new Catalogue(List.of(offer)));
        technique = techniques.get(offer.instance().technique().id());
        narrators = List.of(new Narrator(techniques, Locale.ENGLISH), new Narrator(techniques, Locale.GERMAN));
        tally = new Tally("technique", technique.id());
    }

    Trial run(List<Sample> samples) {
        Bench used = null;
        for (Sample sample : samples) {
            if (used == null || !used.canTake(sample)) {
                used = new Bench(technique, sample);
            }
            long start = System.nanoTime();
            List<Step> steps = used.all(sample);
            tally.count(System.nanoTime() - start, !steps.isEmpty(), steps.size());
            judge(used, sample, steps).forEach(tally::add);
            if (tally.isOver()) {
                break;
            }
        }
        for (Problem problem : tally.isOver() ? List.<Problem>of() : tally.problems()) {
            tally.add(Shrinker.shrink(problem, this::tryAlone));
        }
        return tally.finish("found no step, so none of its proofs was checked; try more puzzles, or some that need it");
    }

    private List<Problem> tryAlone(Position position) {
        Sample sample = new Sample(position);
        Bench bench = new Bench(technique, sample);
        return judge(bench, sample, bench.all(sample));
    }

    private List<Problem> judge(Bench bench, Sample sample, List<Step> steps) {
        List<Problem> problems = new ArrayList<>();
        if (bench.isOverBudget() && bench.faults().isEmpty()) {
            String what = "ran over its budget of " + technique.technique().budget() + " units, and gave up";
            problems.add(new Problem(Kind.OVER_BUDGET, what, sample.position));
        }
        List<Step> shown = new ArrayList<>(steps);
        shown.addAll(bench.best());
        for (Step step : shown) {
            judge(step, sample, problems);
        }
        List<Fault> faults = bench.faults();
        if (faults.isEmpty()) {
            Bench fresh = new Bench(technique, sample);
            List<String> first = conclusions(steps, sample);
            List<String> second = conclusions(fresh.all(sample), sample);
            faults = fresh.faults();
            if (faults.isEmpty() && !first.equals(second)) {
                String what = "is not deterministic: it found " + first + ", and a new instance found " + second;
                problems.add(new Problem(Kind.NOT_DETERMINISTIC, what, sample.position));
            }
        }
        for (Fault fault : faults) {
            problems.add(new Problem(kindOf(fault), fault.what(), sample.position));
        }
        return problems;
    }

    private void judge(Step step, Sample sample, List<Problem> problems) {
        Position position = sample.position;
        if (!sample.soundness()
                .allows(step.placements().toArray(), step.eliminations().toArray())) {
            String what = "loses a solution by " + step.conclusion(position.geometry());
            problems.add(new Problem(Kind.WRONG_RESULT, what, position));
        }
        for (Narrator narrator : narrators) {
            narrator.missingWords(step, position)
                    .map(missing ->
                            "lacks words in " + narrator.locale().getDisplayLanguage(Locale.ENGLISH) + ": " + missing)
                    .ifPresent(what -> problems.add(new Problem(Kind.MISSING_WORDS, what, null)));
        }
    }

    private static List<String> conclusions(List<Step> steps, Sample sample) {
        return steps.stream()
                .map(step -> step.conclusion(sample.position.geometry()))
                .toList();
    }

    private static Kind kindOf(Fault fault) {
        return switch (fault.kind()) {
            case BAD_PROOF -> Kind.INVALID_PROOF;
            case THREW -> Kind.THREW;
            case NEVER_RETURNED -> Kind.NEVER_RETURNED;
        };
    }
}
