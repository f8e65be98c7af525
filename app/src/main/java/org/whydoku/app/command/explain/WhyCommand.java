package org.whydoku.app.command.explain;

import java.io.IOException;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.app.cli.Context;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The steps behind one fact. */
@Command(name = "why", description = "Show the steps that one fact rests on. Exit status 1 if it does not hold.")
public final class WhyCommand extends TraceCommand {
    @Parameters(index = "1", paramLabel = "FACT", description = "r5c3=4, 'r5c3<>7', or r5c3 for the cell's digit.")
    private String asked = "";

    @Override
    protected void prepare(Context context) {
        Fact.requireForm(asked);
        super.prepare(context);
    }

    @Override
    Publisher.Piece answer(Puzzle puzzle, Solver solver, Notes notes) throws IOException {
        Geometry geometry = puzzle.position().geometry();
        Fact fact = Fact.parse(asked, geometry);
        Trace trace = solver.why(puzzle.position(), fact);
        Answer answer = trace.answer();
        if (answer != null && answer.kind() != Answer.Kind.TRUE) {
            notes.fail(fact.text(geometry) + (answer.kind() == Answer.Kind.FALSE ? " is false" : " is not decided"));
        }
        return publish(puzzle, solver.rated(trace));
    }
}
