package org.whydoku.app.command.explain;

import java.io.IOException;
import org.whydoku.api.format.Puzzle;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The whole solve. */
@Command(name = "explain", description = "Solve each puzzle, with a checked reason for every step.")
public final class ExplainCommand extends TraceCommand {
    @Option(names = "--no-guess", description = "Stop where logic ends, and show that position.")
    private boolean noGuess;

    @Option(names = "--short", description = "Look for a path with fewer steps that is no harder.")
    private boolean shorten;

    @Override
    Publisher.Piece answer(Puzzle puzzle, Solver solver, Notes notes) throws IOException {
        Trace trace = solver.rated(solver.explain(puzzle.position(), !noGuess));
        return publish(puzzle, shorten ? solver.shorten(trace) : trace);
    }
}
