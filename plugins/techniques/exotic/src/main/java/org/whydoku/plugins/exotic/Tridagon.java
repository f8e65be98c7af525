package org.whydoku.plugins.exotic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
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
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.net.Guardians;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Progress;
import org.whydoku.toolkit.net.Prover;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Supposition;
import org.whydoku.toolkit.net.Suspects;

/**
 * Twelve cells that three digits cannot fill, so that one of their other candidates, the guardians, is true. A lone
 * guardian is placed. Several act in a chain as the candidates of a cell do: when all but one are ruled out, that is true.
 */
@Extension
public final class Tridagon implements Strategy {
    private static final long BUDGET = 10_000_000;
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
        for (Pattern pattern : patterns) {
            int[] guardians = guardians(board, pattern);
            int[] victims = Conflicts.common(board, guardians);
            if (victims.length > 0 && (!reportDirect(findings, pattern, guardians, victims) || !findings.wantsAll())) {
                return;
            }
            if (!findings.spend(board.geometry().cellCount())) {
                return;
            }
        }
        reportChains(board, findings, patterns.subList(0, Math.min(PATTERNS_WITH_CHAINS, patterns.size())));
    }

    private static boolean reportDirect(Findings findings, Pattern pattern, int[] guardians, int[] victims) {
        StepBuilder step = describe(findings, pattern, guardians).claim(Claim.holds(guardians, proof(pattern)));
        step.variant(Conflicts.concludeOneOf(step, guardians, victims));
        return step.complexity(guardians.length).report();
    }

    private static void reportChains(Board board, Findings findings, List<Pattern> patterns) {
        Net net = Net.of(board, Inference.PATTERNS);
        Progress progress = new Progress(board, net);
        List<Chains> found = new ArrayList<>();
        for (Pattern pattern : patterns) {
            int[] guardians = guardians(board, pattern);
            Prover prover = Prover.of(board, Inference.PATTERNS, List.of(new Guardians(guardians, proof(pattern))));
            for (int suspect : guardians.length > 1 ? Suspects.all(board) : List.<Integer>of()) {
                boolean withinBudget = findings.spend(net.takeWork() + prover.takeWork());
                Refutation refutation = withinBudget ? throughGuardians(prover, suspect, guardians) : null;
                if (refutation != null) {
                    double cost = StrictMath.pow(refutation.size(), 2) / progress.of(refutation.victims());
                    found.add(new Chains(pattern, refutation, cost));
                }
            }
        }
        found.sort(Comparator.comparingDouble(Chains::cost));
        for (Chains chains : found) {
            int[] guardians = guardians(board, chains.pattern);
            StepBuilder step = describe(findings, chains.pattern, guardians)
                    .complexity(guardians.length + chains.refutation.size());
            step.variant("chains-" + Supposition.conclude(step, chains.refutation));
            if (!step.report() || !findings.wantsAll()) {
                return;
            }
        }
    }

    /** Returns a short refutation that needs the pattern, or null. Where the moves run out, it tries each guardian. */
    private static @Nullable Refutation throughGuardians(Prover prover, int suspect, int[] guardians) {
        Prover.Trial trial = prover.suppose(suspect, LONGEST_CHAINS);
        List<Refutation> lemmas = new ArrayList<>();
        for (int index = 0; index < guardians.length && !trial.isRefuted(); index++) {
            Refutation lemma = prover.refute(guardians[index], LONGEST_CHAINS);
            if (lemma != null) {
                lemmas.add(lemma);
            }
        }
        trial.admit(lemmas);
        Refutation refutation = trial.close();
        return refutation == null
                        || refutation.moves().isEmpty()
                        || refutation.guardians().isEmpty()
                ? null
                : refutation;
    }

    private static StepBuilder describe(Findings findings, Pattern pattern, int[] guardians) {
        StepBuilder step = findings.step().digits("pattern", pattern.digits());
        for (int cell : pattern.cells()) {
            step.markCell("pattern", cell).markCandidates("pattern", cell, pattern.digits());
        }
        Conflicts.mark(step, "guardians", guardians);
        return step;
    }

    private static Proof proof(Pattern pattern) {
        return Proof.cases(pattern.cells().stream().mapToInt(Truth::ofCell).toArray());
    }

    private static int[] guardians(Board board, Pattern pattern) {
        return Conflicts.outside(
                board, pattern.cells().stream().mapToInt(Integer::intValue).toArray(), pattern.digits());
    }
}
