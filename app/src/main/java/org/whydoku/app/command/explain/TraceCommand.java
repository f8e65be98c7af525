package org.whydoku.app.command.explain;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.Puzzle;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.engine.Engine;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.narrate.Selection;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Byline;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Mixin;

/** A command that deduces in each puzzle, and writes the steps through an exporter. */
public abstract class TraceCommand extends PuzzleCommand<Publisher.Piece> {
    private record Setup(Engine engine, Profile profile, Narrator narrator, TraceExporter exporter) {}

    @Mixin
    private final ProfileOptions profileOptions = new ProfileOptions();

    @Mixin
    private final ExportOptions exportOptions = new ExportOptions();

    private @Nullable Setup setup;
    private @Nullable Publisher publisher;

    abstract Publisher.Piece answer(Puzzle puzzle, Solver solver, Notes notes) throws IOException;

    /** Returns the trace as the user asked for it, under the puzzle's own title, rules and setter unless they gave a title or a note. */
    final Publisher.Piece publish(Puzzle puzzle, Trace trace) throws IOException {
        return requireNonNull(publisher).prepare(narrator().report(exportOptions.annotate(Byline.of(puzzle, trace))));
    }

    final Narrator narrator() {
        return requireNonNull(setup).narrator();
    }

    final boolean noMarks() {
        return exportOptions.noMarks();
    }

    final boolean choosesSteps() {
        return !exportOptions.selection().equals(Selection.ALL);
    }

    final String format() {
        return requireNonNull(setup).exporter().id();
    }

    @Override
    protected void prepare(Context context) {
        Engine engine = context.newEngine();
        setup = new Setup(
                engine,
                profileOptions.resolve(context, engine.techniques()),
                engine.narrator(context.locale()),
                exportOptions.exporter(context.catalogue(), outputFile()));
    }

    @Override
    protected final Worker<Publisher.Piece> newWorker(Context context, Cancellation cancellation) {
        Solver solver = requireNonNull(setup).engine().solver(setup.profile(), cancellation);
        return (puzzle, notes) -> answer(puzzle, solver, notes);
    }

    @Override
    protected final Writer<Publisher.Piece> newWriter(Context context, ResultStream out) {
        publisher = new Publisher(requireNonNull(setup).exporter(), exportOptions, out, context::warn);
        return publisher;
    }

    @Override
    protected final Placeholder placeholder() {
        return format().equals(ExportOptions.JSON) ? Placeholder.JSON : Placeholder.NOTHING;
    }
}
