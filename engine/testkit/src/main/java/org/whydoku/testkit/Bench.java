package org.whydoku.testkit;

import java.util.List;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.Fault;
import org.whydoku.engine.find.Faults;
import org.whydoku.engine.find.StepFinder;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/** One instance of a strategy on one board, as a solver's thread has them. A fault ends its use. */
final class Bench {
    private static final int MOST_STEPS = 200;

    private final LoadedTechnique technique;
    private final TrailBoard board;
    private final Faults faults = new Faults(fault -> {});
    private final StepFinder finder;
    private Sample sample;

    Bench(LoadedTechnique technique, Sample first) {
        this.technique = technique;
        sample = first;
        board = new TrailBoard(first.position);
        finder = new StepFinder(board, () -> sample.hasOneSolution(), faults, new Cancellation());
    }

    boolean canTake(Sample next) {
        return faults().isEmpty() && board.geometry().equals(next.position.geometry());
    }

    /** Puts a sample on the board, and returns all its checked steps. */
    List<Step> all(Sample next) {
        sample = next;
        board.load(next.position);
        return finder.all(technique, MOST_STEPS);
    }

    /** Returns the step that a solve would take. A strategy may search in another way for that. */
    List<Step> best() {
        return finder.best(technique);
    }

    boolean isOverBudget() {
        return finder.spent() > technique.technique().budget();
    }

    List<Fault> faults() {
        return faults.all();
    }
}
