package org.whydoku.app.command.explain;

import java.io.IOException;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.engine.paper.PaperSolver;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The whole solve. */
@Command(name = "explain", description = "Solve each puzzle, with a checked reason for every step.")
public final class ExplainCommand extends TraceCommand {
    /** With this many steps beyond singles, a short path is as a rule less than half as long. */
    private static final int LONG_SOLVE = 20;

    @Option(names = "--no-guess", description = "Stop where logic ends, and show that position.")
    private boolean noGuess;

    @Option(names = "--short", description = "Look for a path with fewer steps, none larger than before.")
    private boolean shorten;

    private volatile boolean anyLong;

    @Override
    Publisher.Piece answer(Puzzle puzzle, Solver solver, Notes notes) throws IOException {
        Position start = puzzle.position();
        Trace trace = solver.rated(
                noMarks() && !shorten
                        ? new PaperSolver(solver).explain(start, !noGuess)
                        : solver.explain(start, !noGuess));
        if (isLong(trace)) {
            anyLong = true;
        }
        if (!shorten) {
            return publish(puzzle, trace);
        }
        Trace shortened = solver.shorten(trace);
        return publish(puzzle, noMarks() ? new PaperSolver(solver).retell(shortened) : shortened);
    }

    @Override
    protected void afterwards(Context context) {
        if (anyLong && !shorten && !format().equals(ExportOptions.JSON)) {
            context.terminal().tell("that was a long solve; add --short to look for one with fewer steps");
        }
    }

    private static boolean isLong(Trace trace) {
        return trace.status() == Status.SOLVED
                && trace.steps().stream().allMatch(Step::isDeduction)
                && trace.steps().stream().filter(step -> !step.isSingle()).count() >= LONG_SOLVE;
    }
}
