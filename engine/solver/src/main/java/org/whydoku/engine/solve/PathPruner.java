package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.strategy.Level;
import org.whydoku.checker.Checker;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Premises;
import org.whydoku.engine.trace.Step;

/** Drops the steps of a solved path that nothing rests on. Easy steps are found afresh between those that stay. */
final class PathPruner {
    /** A step, and the candidates that must be gone for it to read as it did. */
    private record Needs(Step step, IntList gone) {}

    private final SolveContext context;
    private final TrailBoard board;
    private final Deducer easy;

    PathPruner(SolveContext context, List<LoadedTechnique> easyTechniques) {
        this.context = context;
        this.board = context.board;
        this.easy = new Deducer(context, easyTechniques);
    }

    /** Returns the path without its needless steps, each checked; or the fallback, if the checker refuses one. */
    List<Step> prune(List<Step> path, List<Step> fallback) {
        List<Needs> kept = needsOf(path);
        for (int index = kept.size() - 1; index >= 0; index--) {
            context.cancellation.check();
            List<Needs> fewer = new ArrayList<>(kept);
            fewer.remove(index);
            if (solves(fewer)) {
                kept = fewer;
            }
        }
        return checkedPath(kept, fallback);
    }

    void takeEasySteps(List<Step> path) {
        for (Step step = easy.next(); step != null; step = easy.next()) {
            board.apply(step.placements(), step.eliminations());
            path.add(step);
        }
    }

    private List<Needs> needsOf(List<Step> path) {
        context.load(context.start());
        List<Needs> needs = new ArrayList<>();
        for (Step step : path) {
            if (step.source().level() != Level.EASY) {
                BitSet premises = Premises.of(step, board.geometry());
                needs.add(new Needs(
                        step,
                        IntArrayList.newListWith(premises.stream()
                                .filter(each -> !board.has(each))
                                .toArray())));
            }
            board.apply(step.placements(), step.eliminations());
        }
        return needs;
    }

    private boolean solves(List<Needs> steps) {
        context.load(context.start());
        for (Needs needs : steps) {
            skipEasySteps();
            for (int index = 0; index < needs.gone().size(); index++) {
                if (board.has(needs.gone().get(index))) {
                    return false;
                }
            }
            board.apply(needs.step().placements(), needs.step().eliminations());
        }
        skipEasySteps();
        return board.isSolved();
    }

    void skipEasySteps() {
        while (easy.applyNext() != null) {
            context.cancellation.check();
        }
    }

    /** Each kept step is now taken in another position than it was found in, so it is checked again. */
    private List<Step> checkedPath(List<Needs> kept, List<Step> fallback) {
        context.load(context.start());
        List<Step> path = new ArrayList<>();
        for (Needs needs : kept) {
            takeEasySteps(path);
            Step step = needs.step();
            Checker checker = Checker.of(board, context);
            if (!checker.check(step.placements().toArray(), step.eliminations().toArray(), step.claims())
                    .isValid()) {
                return fallback;
            }
            board.apply(step.placements(), step.eliminations());
            path.add(step);
        }
        takeEasySteps(path);
        return board.isSolved() ? path : fallback;
    }
}
