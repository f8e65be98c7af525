package org.whydoku.app.command.explain;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.json.HintsWriter;
import org.whydoku.engine.narrate.HintList;
import org.whydoku.engine.paper.PaperSolver;
import org.whydoku.engine.solve.SolutionSearch;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Hints;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Counter;
import org.whydoku.search.diagnose.Diagnosis;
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
        Position position = puzzle.position();
        Solutions solutions = position.hasProgress() ? solver.search(position).solutions() : null;
        if (solutions != null && solutions.mistake()) {
            notes.warn(describeMistake(position, solver));
            // A step would lead a player further astray. A list of steps is for those who ask all the same.
            if (!all && !format().equals(ExportOptions.JSON)) {
                return publish(
                        puzzle,
                        new Trace(position, List.of(), Status.PARTIAL, solutions, List.of(), Heading.NONE, null));
            }
        }
        if (noMarks() && !all) {
            return publish(puzzle, new PaperSolver(solver).hint(position));
        }
        Hints hints = hints(position, solver);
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

    /** Names the wrong cells where the puzzle has one solution to tell them by, and gives no digit away. */
    private static String describeMistake(Position position, Solver solver) {
        SolutionSearch search = solver.search(position.puzzle());
        int[] solution = search.solution();
        if (solution == null || !search.puzzleHasOneSolution()) {
            return "the position holds a mistake, so no step from it leads to a solution";
        }
        return Diagnosis.mistakes(position, Counter.filled(position.puzzle(), solution)).stream()
                .map(cell -> position.geometry().cellName(cell)
                        + (position.value(cell) == 0
                                ? " has lost the candidate that it needs"
                                : " is not " + Digits.symbol(position.value(cell))))
                .collect(Collectors.joining("; ", "the position holds a mistake: ", ""));
    }

    private static Publisher.Piece piece(String text) {
        return Publisher.Piece.of((text + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
