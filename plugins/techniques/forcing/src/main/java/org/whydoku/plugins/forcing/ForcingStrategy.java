package org.whydoku.plugins.forcing;

import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Move;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Suspects;
import org.whydoku.toolkit.net.Trimmer;

/** What the forcing techniques share: refute candidates, pick the best, and report them as contradictions. */
abstract class ForcingStrategy implements Strategy {
    private final Inference inference;

    ForcingStrategy(Inference inference) {
        this.inference = inference;
    }

    /** Refutes every candidate that propagation alone can. */
    @Override
    public void find(Board board, Findings findings) {
        Net net = net(board);
        Shortlist shortlist = new Shortlist(net);
        for (int cell = 0; cell < board.geometry().cellCount() && findings.spend(net.takeWork()); cell++) {
            for (int rest = Suspects.digits(board, cell); rest != 0; rest &= rest - 1) {
                Refutation refutation = Trimmer.refute(net, Candidate.of(cell, Digits.first(rest)));
                if (refutation != null) {
                    shortlist.add(refutation);
                }
            }
        }
        report(net, findings, shortlist);
    }

    final Net net(Board board) {
        return Net.of(board, inference);
    }

    final void report(Net net, Findings findings, Shortlist shortlist) {
        for (Refutation refutation : shortlist.pick(findings)) {
            StepBuilder step = findings.step().complexity(refutation.size());
            describe(step, net, refutation);
            if (!step.report()) {
                return;
            }
        }
    }

    /** Fills in the step as "suppose this; then that cell or house runs empty". */
    void describe(StepBuilder step, Net net, Refutation refutation) {
        int[] denials = refutation.denials();
        int assumption = refutation.assumption();
        if (denials.length != 1 && Suspects.refutedBy(net, refutation).length == 1) {
            step.eliminate(Candidate.cell(assumption), Candidate.digit(assumption))
                    .claim(refutation.claim())
                    .variant(variant("with", refutation));
        } else {
            conclude(step, net, denials);
            step.claim(refutation.claimOfDenials())
                    .variant(variant(denials.length == 1 ? "without" : "without-any", refutation));
            for (int denial : denials) {
                mark(step, "denied", denial);
            }
        }
        for (Move move : refutation.moves()) {
            if (move instanceof Move.Forced forced) {
                mark(step, "forced", forced.candidate());
            } else if (move instanceof Move.Lemma lemma) {
                mark(step, "tested", lemma.refutation().assumption());
            }
        }
        markTruth(step, "empty", net, refutation.emptyTruth());
    }

    /** Names the sentence for a refutation that opens by supposing a candidate, or the lack of one or of several. */
    String variant(String opening, Refutation refutation) {
        return opening;
    }

    /** Concludes what follows if one of the options is true. */
    static void conclude(StepBuilder step, Net net, int[] options) {
        if (options.length == 1) {
            step.place(Candidate.cell(options[0]), Candidate.digit(options[0]));
        } else {
            for (int victim : Suspects.against(net, options)) {
                step.eliminate(Candidate.cell(victim), Candidate.digit(victim));
            }
        }
    }

    static void mark(StepBuilder step, String role, int candidate) {
        step.markCandidates(role, Candidate.cell(candidate), Digits.of(Candidate.digit(candidate)));
    }

    static void markTruth(StepBuilder step, String role, Net net, int truth) {
        if (Truth.isCell(truth)) {
            step.markCell(role, Truth.cell(truth)).digits(role, net.originalMembers(truth));
        } else {
            step.markHouse(role, Truth.house(truth)).digits(role, Digits.of(Truth.digit(truth)));
        }
    }
}
