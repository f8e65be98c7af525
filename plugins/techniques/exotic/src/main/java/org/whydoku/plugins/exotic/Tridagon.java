package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.plugins.exotic.TridagonSearch.Pattern;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Suspects;
import org.whydoku.toolkit.net.Trimmer;

/**
 * Twelve cells that three digits cannot fill, so that one of their other candidates, the guardians, is true. A lone
 * guardian is placed. With several, a candidate goes if it rules out each of them, directly or by a short chain.
 */
@Extension
public final class Tridagon implements Strategy {
    private static final long BUDGET = 2_000_000;
    private static final int PATTERNS_WITH_CHAINS = 3;
    private static final int LONGEST_CHAINS = 30;

    private record Chains(Pattern pattern, Refutation refutation, double cost) {}

    @Override
    public Technique technique() {
        return Technique.builder("tridagon", Level.EXTREME, 460)
                .rank(30)
                .budget(BUDGET)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        if (Math.min(board.geometry().boxHeight(), board.geometry().boxWidth()) < 3) {
            return;
        }
        List<Pattern> patterns = new TridagonSearch(board, findings).find();
        if (patterns.isEmpty()) {
            return;
        }
        Net net = Net.of(board, Inference.SINGLES);
        for (Pattern pattern : patterns) {
            int[] guardians = guardians(board, pattern);
            int[] victims = Suspects.against(net, guardians);
            if (victims.length > 0 && (!reportDirect(findings, pattern, guardians, victims) || !findings.wantsAll())) {
                return;
            }
            if (!findings.spend(net.truthCount())) {
                return;
            }
        }
        reportChains(board, net, findings, patterns.subList(0, Math.min(PATTERNS_WITH_CHAINS, patterns.size())));
    }

    private static boolean reportDirect(Findings findings, Pattern pattern, int[] guardians, int[] victims) {
        StepBuilder step = describe(findings, pattern, guardians).claim(oneGuardianHolds(pattern, guardians));
        if (guardians.length == 1) {
            step.variant("one").place(Candidate.cell(guardians[0]), Candidate.digit(guardians[0]));
        } else {
            step.variant("several");
            for (int victim : victims) {
                step.eliminate(Candidate.cell(victim), Candidate.digit(victim));
            }
        }
        return step.complexity(guardians.length).report();
    }

    private static void reportChains(Board board, Net net, Findings findings, List<Pattern> patterns) {
        List<Chains> found = new ArrayList<>();
        for (Pattern pattern : patterns) {
            int[] guardians = guardians(board, pattern);
            for (int suspect : guardians.length > 1 ? Suspects.all(board) : List.<Integer>of()) {
                Refutation refutation = findings.spend(net.takeWork()) ? rulesOutAll(net, suspect, guardians) : null;
                if (refutation != null && !refutation.moves().isEmpty() && refutation.size() <= LONGEST_CHAINS) {
                    found.add(new Chains(pattern, refutation, refutation.size() / Suspects.worth(net, suspect)));
                }
            }
        }
        found.sort(Comparator.comparingDouble(Chains::cost));
        for (Chains chains : found) {
            int[] guardians = guardians(board, chains.pattern);
            int victim = chains.refutation.assumption();
            StepBuilder step = describe(findings, chains.pattern, guardians)
                    .variant("chains")
                    .eliminate(Candidate.cell(victim), Candidate.digit(victim))
                    .claim(chains.refutation.claimEndingIn(oneGuardianHolds(chains.pattern, guardians)))
                    .complexity(guardians.length + chains.refutation.size());
            if (!step.report() || !findings.wantsAll()) {
                return;
            }
        }
    }

    /** Returns how assuming the suspect makes every guardian false; null if it does not, or fails by itself. */
    private static @Nullable Refutation rulesOutAll(Net net, int suspect, int[] guardians) {
        boolean rulesOut = net.assume(suspect);
        for (int index = 0; index < guardians.length && rulesOut; index++) {
            int guardian = guardians[index];
            rulesOut = !net.isLive(guardian) || (fails(net, guardian) && net.exclude(guardian, null));
        }
        if (!rulesOut) {
            net.undo(0);
            return null;
        }
        return Trimmer.trimToAbsence(net, 0, guardians);
    }

    private static boolean fails(Net net, int candidate) {
        int mark = net.mark();
        boolean fails = !net.isTrue(candidate) && !net.assume(candidate);
        net.undo(mark);
        return fails;
    }

    private static StepBuilder describe(Findings findings, Pattern pattern, int[] guardians) {
        StepBuilder step = findings.step().digits("pattern", pattern.digits());
        for (int cell : pattern.cells()) {
            step.markCell("pattern", cell).markCandidates("pattern", cell, pattern.digits());
        }
        for (int guardian : guardians) {
            step.markCandidates("guardians", Candidate.cell(guardian), Digits.of(Candidate.digit(guardian)));
        }
        return step;
    }

    private static Claim oneGuardianHolds(Pattern pattern, int[] guardians) {
        return Claim.holds(
                guardians,
                Proof.cases(pattern.cells().stream().mapToInt(Truth::ofCell).toArray()));
    }

    private static int[] guardians(Board board, Pattern pattern) {
        int[] guardians = new int[pattern.guardians()];
        int count = 0;
        for (int cell : pattern.cells()) {
            for (int digit : Digits.toArray(board.candidates(cell) & ~pattern.digits())) {
                guardians[count++] = Candidate.of(cell, digit);
            }
        }
        return guardians;
    }
}
