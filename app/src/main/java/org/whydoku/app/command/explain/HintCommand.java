package org.whydoku.app.command.explain;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.json.HintsWriter;
import org.whydoku.engine.narrate.HintList;
import org.whydoku.engine.paper.PaperSolver;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The next step, or all that there are. */
@Command(name = "hint", description = "Show the next step in each position.")
public final class HintCommand extends TraceCommand {
    @Option(names = "--all", description = "List every step there is, easiest first, as text or json.")
    private boolean all;

    @Override
    protected void prepare(Context context) {
        super.prepare(context);
        if (choosesSteps()) {
            throw new UsageException(
                    "--steps and --technique choose from a whole solve; to hint one technique, use --only");
        }
        if (all && !format().equals(ExportOptions.TEXT) && !format().equals(ExportOptions.JSON)) {
            throw new UsageException("--all is written as text or json, not as " + format());
        }
    }

    @Override
    Publisher.Piece answer(Puzzle puzzle, Solver solver, Notes notes) throws IOException {
        if (noMarks() && !all) {
            Trace toNextDigit = new PaperSolver(solver).hint(puzzle.position());
            warnOfMistake(toNextDigit.solutions(), notes);
            return publish(puzzle, toNextDigit);
        }
        Hints hints = hints(puzzle.position(), solver);
        warnOfMistake(hints.solutions(), notes);
        List<ReportStep> told = new ArrayList<>();
        for (Step step : hints.steps()) {
            told.add(narrator().step(step, hints.start(), told.size() + 1));
        }
        if (format().equals(ExportOptions.JSON)) {
            return piece(HintsWriter.write(hints, told));
        }
        return all
                ? piece(Terminal.printable(HintList.write(hints, told, narrator())))
                : publish(puzzle, hints.firstAsTrace());
    }

    private Hints hints(Position position, Solver solver) {
        if (!all) {
            return solver.hint(position);
        }
        return noMarks() ? new PaperSolver(solver).allSteps(position) : solver.allSteps(position);
    }

    private static void warnOfMistake(@Nullable Solutions solutions, Notes notes) {
        if (solutions != null && solutions.mistake()) {
            notes.warn("the position holds a mistake, so no step from it leads to the solution");
        }
    }

    private static Publisher.Piece piece(String text) {
        return Publisher.Piece.of((text + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
