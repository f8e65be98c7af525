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

    @Override
    public final void find(Board board, Findings findings) {
        Net net = Net.of(board, inference);
        Shortlist shortlist = new Shortlist(net);
        collect(board, net, findings, shortlist);
        for (Refutation refutation : shortlist.pick(findings.wantsAll())) {
            StepBuilder step = findings.step().complexity(refutation.size());
            describe(step, net, refutation);
            if (!step.report()) {
                return;
            }
        }
    }

    /** Refutes every candidate that propagation alone can. */
    void collect(Board board, Net net, Findings findings, Shortlist shortlist) {
        for (int cell = 0; cell < board.geometry().cellCount() && findings.spend(net.takeWork()); cell++) {
            for (int rest = Suspects.digits(board, cell); rest != 0; rest &= rest - 1) {
                Refutation refutation = Trimmer.refute(net, Candidate.of(cell, Digits.first(rest)));
                if (refutation != null) {
                    shortlist.add(refutation);
                }
            }
        }
    }

    /** Fills in the step as "suppose this; then that cell or house runs empty". */
    void describe(StepBuilder step, Net net, Refutation refutation) {
        int[] denials = refutation.denials();
        int victims = conclude(step, net, denials);
        if (denials.length == 1) {
            step.claim(refutation.claimOfDenials()).variant(variant("without", refutation));
        } else if (victims == 1) {
            step.claim(refutation.claim()).variant(variant("with", refutation));
        } else {
            step.claim(refutation.claimOfDenials()).variant(variant("without-any", refutation));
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

    /** Concludes what follows if one of the options is true, and returns how many candidates that removes. */
    static int conclude(StepBuilder step, Net net, int[] options) {
        int[] victims = Suspects.against(net, options);
        if (options.length == 1) {
            step.place(Candidate.cell(options[0]), Candidate.digit(options[0]));
        } else {
            for (int victim : victims) {
                step.eliminate(Candidate.cell(victim), Candidate.digit(victim));
            }
        }
        return victims.length;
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
