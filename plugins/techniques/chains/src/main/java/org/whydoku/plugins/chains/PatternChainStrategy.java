package org.whydoku.plugins.chains;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.net.Guardians;
import org.whydoku.toolkit.net.Inference;
import org.whydoku.toolkit.net.Move;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.PatternChains;
import org.whydoku.toolkit.net.Progress;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Supposition;
import org.whydoku.toolkit.net.Suspects;

/** The lightest chains in which some strong link is "a candidate, or else a pattern". */
abstract class PatternChainStrategy implements Strategy {
    private static final long BUDGET = 5_000_000;

    /** A chain that achieves more may weigh this much more than the lightest. */
    private static final int LEEWAY = 8;

    private record Found(Refutation chain, int weight) {}

    private final Set<Move.Kind> links;
    private final Set<Move.Kind> defining;

    /** A chain must have one of the {@code defining} links, and may have plain ones, sets and the {@code further}. */
    PatternChainStrategy(Set<Move.Kind> defining, Set<Move.Kind> further) {
        this.defining = defining;
        links = EnumSet.of(Move.Kind.SINGLE, Move.Kind.LOCKED, Move.Kind.NAKED_SET, Move.Kind.HIDDEN_SET);
        links.addAll(defining);
        links.addAll(further);
    }

    static Technique.Builder veryHard(String id, int weight, int rank) {
        return Technique.builder(id, Level.VERY_HARD, weight).rank(rank).budget(BUDGET);
    }

    @Override
    public final void find(Board board, Findings findings) {
        PatternChains search = PatternChains.on(board, links);
        List<Found> found = new ArrayList<>();
        int limit = Integer.MAX_VALUE;
        for (int target : search.screen(Suspects.all(board), findings)) {
            Refutation chain = search.against(target, limit);
            if (chain != null && !chain.moves().isEmpty() && isDefining(chain)) {
                found.add(new Found(chain, weight(chain)));
                limit = findings.wantsAll() ? limit : Math.min(limit, weight(chain) + LEEWAY);
            }
            if (!findings.spend(search.takeWork())) {
                break;
            }
        }
        if (!found.isEmpty()) {
            report(board, findings, found);
        }
    }

    private boolean isDefining(Refutation chain) {
        return chain.moves().stream().anyMatch(move -> defining.contains(move.kind()))
                || chain.contradiction().truths().length > 1
                || !chain.guardians().isEmpty();
    }

    private static int weight(Refutation chain) {
        return chain.moves().stream().mapToInt(PatternChains::weight).sum()
                + PatternChains.weight(chain.contradiction());
    }

    private static void report(Board board, Findings findings, List<Found> found) {
        if (!findings.wantsAll()) {
            Progress progress = new Progress(board, Net.of(board, Inference.PATTERNS));
            found = List.of(Collections.max(
                    found,
                    Comparator.comparingDouble(each -> progress.of(each.chain().victims()) / each.weight())));
        }
        for (Found each :
                found.stream().sorted(Comparator.comparingInt(Found::weight)).toList()) {
            StepBuilder step = findings.step().complexity(each.weight());
            step.variant(Supposition.conclude(step, each.chain()));
            markPatterns(step, each.chain());
            if (!step.report()) {
                return;
            }
        }
    }

    private static void markPatterns(StepBuilder step, Refutation chain) {
        for (Move move : Stream.concat(chain.moves().stream(), Stream.of(chain.contradiction()))
                .toList()) {
            for (int truth : move.cells().length == 0 && move.truths().length > 1 ? move.truths() : new int[0]) {
                step.markHouse("fish", Truth.house(truth));
            }
            for (int cell : move.cells()) {
                step.markCell(move.kind() == Move.Kind.HIDDEN_SET ? "hidden" : "naked", cell);
            }
        }
        for (Guardians guardians : chain.guardians()) {
            for (int truth : guardians.proof().truths()) {
                step.markHouse("guarding", Truth.house(truth));
            }
            for (int corner : guardians.proof().cells()) {
                step.markCell("rectangle", corner);
            }
        }
    }
}
