package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Hint;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.Step;

/** Finds the steps that can be taken in one position. A position that shows a contradiction has only that. */
final class HintSearch {
    private static final int MAX_STEPS_OF_A_TECHNIQUE = 3000;

    private final SolveContext context;
    private final TrailBoard board;
    private final Profile profile;
    private final Basics basics;
    private final IntList presentSingles;

    HintSearch(SolveContext context, Profile profile, List<LoadedTechnique> basics) {
        this.context = context;
        this.board = context.board;
        this.profile = profile;
        this.basics = new Basics(context, basics);
        presentSingles = board.singletons();
    }

    Hints next() {
        if (board.isContradictory()) {
            return contradiction();
        }
        Deducer deducer = new Deducer(context, profile.techniques());
        Step step = deducer.next();
        return step == null ? hints(List.of(), deducer.gaveUp()) : hints(List.of(measure(step)), List.of());
    }

    Hints all() {
        if (board.isContradictory()) {
            return contradiction();
        }
        context.hasUnwitnessed();
        List<Hint> found = new ArrayList<>();
        List<String> gaveUp = new ArrayList<>();
        for (LoadedTechnique technique : profile.techniques()) {
            context.cancellation.check();
            for (Step step : context.finder.all(technique, MAX_STEPS_OF_A_TECHNIQUE)) {
                found.add(measure(step));
            }
            if (context.finder.gaveUp()) {
                gaveUp.add(technique.id());
            }
        }
        return hints(found, gaveUp);
    }

    private Hints contradiction() {
        Step step = Step.contradiction(board.contradiction().orElseThrow());
        return hints(List.of(new Hint(step, 0, false)), List.of());
    }

    private Hints hints(List<Hint> found, List<String> gaveUp) {
        return new Hints(context.start(), found, context.search().solutions(), gaveUp);
    }

    private Hint measure(Step step) {
        board.choose();
        board.apply(step.placements(), step.eliminations());
        int unlocks = board.setSingletonsBut(presentSingles);
        board.setSingletons();
        boolean finishes = board.isSolved();
        basics.play();
        Hint hint = new Hint(step, unlocks, finishes, board.isSolved());
        board.undo();
        return hint;
    }
}
