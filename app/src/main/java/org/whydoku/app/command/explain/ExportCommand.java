package org.whydoku.app.command.explain;

import java.io.IOException;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.engine.narrate.Narrator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Converts and annotates saved traces. It needs none of the plugins that found their steps. */
@Command(name = "export", description = "Write saved JSON traces in any format, adding a title and notes.")
public final class ExportCommand extends AppCommand {
    @Mixin
    private final SavedTraces saved = new SavedTraces();

    @Mixin
    private final ExportOptions options = new ExportOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    protected int run(Context context) throws IOException {
        TraceExporter exporter = options.exporter(context.catalogue(), output.file());
        Narrator narrator = context.newEngine().narrator(context.locale());
        try (ResultStream out = output.open(context)) {
            Publisher publisher = new Publisher(exporter, options, out, context::warn);
            boolean whole = saved.checkAll(
                    context,
                    context.catalogue().kinds(),
                    trace -> publisher.write(publisher.prepare(narrator.report(options.annotate(trace)))));
            publisher.finish();
            // The output may be the input, which must not lose a trace.
            if (whole) {
                out.commit();
            }
            return whole ? DONE : FAILED;
        }
    }
}
