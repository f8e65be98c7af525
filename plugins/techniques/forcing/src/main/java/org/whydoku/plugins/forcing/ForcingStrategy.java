package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Move;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Progress;
import org.whydoku.toolkit.net.Prover;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Supposition;
import org.whydoku.toolkit.net.Suspects;

/** What the forcing techniques share: refute candidates, pick the best, and report them as contradictions. */
abstract class ForcingStrategy implements Strategy {
    private record Failure(int candidate, double worth) {}

    private final Inference inference;

    ForcingStrategy(Inference inference) {
        this.inference = inference;
    }

    /** Refutes the candidates that propagation alone can. Those worth most come first, and set the bar for the rest. */
    @Override
    public void find(Board board, Findings findings) {
        Net net = Net.of(board, inference);
        List<Integer> failing = new ArrayList<>();
        for (int candidate : Suspects.all(board)) {
            if (findings.spend(net.takeWork()) && net.fails(candidate)) {
                failing.add(candidate);
            }
        }
        if (failing.isEmpty()) {
            return;
        }
        Progress progress = new Progress(board, Net.of(board, Inference.PATTERNS));
        Shortlist shortlist = new Shortlist(progress, findings.wantsAll());
        Prover prover = Prover.of(board, inference, List.of());
        List<Failure> failures = new ArrayList<>();
        failing.forEach(candidate -> failures.add(new Failure(candidate, progress.of(candidate))));
        failures.sort(Comparator.comparingDouble(Failure::worth).reversed());
        for (Failure failure : failures) {
            Refutation refutation = prover.refute(failure.candidate(), shortlist.bound(failure.worth()));
            if (refutation != null) {
                shortlist.add(refutation);
            }
            if (!findings.spend(net.takeWork() + prover.takeWork())) {
                break;
            }
        }
        report(board, findings, shortlist);
    }

    final void report(Board board, Findings findings, Shortlist shortlist) {
        for (Refutation refutation : shortlist.pick()) {
            StepBuilder step = findings.step().complexity(refutation.size());
            describe(step, board, refutation);
            if (!step.report()) {
                return;
            }
        }
    }

    /** Fills in the step as "suppose this; then that cell or house runs empty". */
    void describe(StepBuilder step, Board board, Refutation refutation) {
        step.variant(variant(Supposition.conclude(step, refutation), refutation));
        for (Move move : refutation.moves()) {
            Refutation lemma = move.lemma();
            if (lemma != null) {
                Conflicts.mark(step, "tested", move.supposed());
            } else if (move.kind() == Move.Kind.SINGLE) {
                Conflicts.mark(step, "forced", move.options());
            }
        }
        markTruth(step, "empty", board, refutation.contradiction().truths()[0]);
    }

    /** Names the sentence for a refutation that opens by supposing a candidate, or the lack of one or of several. */
    String variant(String opening, Refutation refutation) {
        return opening;
    }

    static void markTruth(StepBuilder step, String role, Board board, int truth) {
        if (Truth.isCell(truth)) {
            step.markCell(role, Truth.cell(truth)).digits(role, board.candidates(Truth.cell(truth)));
        } else {
            step.markHouse(role, Truth.house(truth)).digits(role, Digits.of(Truth.digit(truth)));
        }
    }
}
