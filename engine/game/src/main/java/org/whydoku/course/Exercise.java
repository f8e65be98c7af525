package org.whydoku.course;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.Engine;
import org.whydoku.engine.generate.Drill;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.judge.Footprint;
import org.whydoku.engine.judge.Judge;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.judge.UnreadableClaimException;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.paper.PaperSolver;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/**
 * A position in which to find a technique, with one step that will do. Any other of the technique will do as well.
 *
 * @param form how the answer is best given
 */
public record Exercise(LoadedTechnique technique, Position position, Step model, Ruling.Form form) {
    /** Of a larger pattern it is enough to say what follows. */
    private static final int MOST_CELLS_TO_MARK = 16;

    /** A link's basis, a fish or a locked set, in Eureka notation. */
    private static final Pattern WHOLE_PATTERN = Pattern.compile("[\\[\\\\]|\\(\\w{2,}\\)");

    /** Makes an exercise. Singles are looked for without pencil marks, which would give them away. */
    public static Exercise make(Engine engine, String id, long seed, Cancellation cancellation) {
        Position position = Drill.make(engine, Order.builder(Geometry.classic()), id, seed, cancellation);
        return in(position, engine, id, cancellation);
    }

    /** Throws an {@link IllegalArgumentException} for the user, if the technique has no step in the position. */
    public static Exercise in(Position position, Engine engine, String id, Cancellation cancellation) {
        LoadedTechnique technique = engine.techniques().get(id);
        Solver solver = engine.solver(engine.techniques().only(List.of(id)), cancellation);
        Step found = new StepSurvey(solver, position)
                .best(technique)
                .orElseThrow(() -> new IllegalArgumentException("the technique '" + id + "' has no step here"));
        boolean onPaper = found.isSingle() && technique.source().level() == Level.EASY && !position.hasRemovals();
        Step model = onPaper ? new PaperSolver(solver).hint(position).steps().get(0) : found;
        return new Exercise(technique, position, model, formOf(model, position, engine, cancellation));
    }

    public boolean isWithoutMarks() {
        return NoMarks.is(model);
    }

    private static Ruling.Form formOf(Step model, Position position, Engine engine, Cancellation cancellation) {
        // A cage or a sum can span half the grid, so there it is enough to say what follows.
        if (model.isSingle() || position.geometry().hasConstraints()) {
            return Ruling.Form.FACT;
        }
        if (Judge.worksByTrial(model.source().id())) {
            return Ruling.Form.NET;
        }
        if (model.source().level().compareTo(Level.HARD) > 0 && canBeDrawn(model, position, engine, cancellation)) {
            return Ruling.Form.CHAIN;
        }
        return Footprint.patternCells(model, position).size() <= MOST_CELLS_TO_MARK
                ? Ruling.Form.CELLS
                : Ruling.Form.FACT;
    }

    /** A technique's chain may have links that the judge does not know, or that can only be typed. */
    private static boolean canBeDrawn(Step model, Position position, Engine engine, Cancellation cancellation) {
        Narrator narrator = engine.narrator(Locale.ENGLISH);
        String chain = narrator.step(model, position, 1).notation();
        try {
            return !WHOLE_PATTERN.matcher(chain).find()
                    && new Judge(engine, narrator, cancellation)
                            .judge(position, chain)
                            .valid();
        } catch (UnreadableClaimException noChain) {
            return false;
        }
    }
}
