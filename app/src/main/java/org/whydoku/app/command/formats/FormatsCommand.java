package org.whydoku.app.command.formats;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.FormatOption;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.json.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the puzzle formats and the trace exporters, each with its plugin. */
@Command(name = "formats", description = "List the formats of puzzles and of traces.")
public final class FormatsCommand extends AppCommand {

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    protected int run(Context context) throws IOException {
        List<Listed> puzzles = new ArrayList<>();
        for (Offer<PuzzleFormat> offer : context.catalogue().offers(PuzzleFormat.class)) {
            puzzles.add(Listed.of(offer.instance(), offer.origin().id()));
        }
        List<Listed> traces = new ArrayList<>();
        for (Offer<TraceExporter> offer : context.catalogue().offers(TraceExporter.class)) {
            traces.add(Listed.of(offer.instance(), offer.origin().id()));
        }
        try (ResultStream out = output.open(context)) {
            print("Puzzles (--from, convert --to)", puzzles, out);
            print("\nTraces (explain --format, why --format)", traces, out);
            out.commit();
        }
        return DONE;
    }

    private void print(String heading, List<Listed> formats, ResultStream out) throws IOException {
        if (!format.isJson() && !formats.isEmpty()) {
            out.println(heading);
        }
        formats.sort(Comparator.comparing(Listed::id));
        for (Listed each : formats) {
            out.println(format.isJson() ? JsonText.of(each::write) : Terminal.printable(each.text()));
        }
    }

    private record Listed(
            String kind,
            String id,
            String plugin,
            boolean reads,
            boolean writes,
            String extension,
            String description,
            List<String> keeps) {
        static Listed of(PuzzleFormat format, String plugin) {
            return new Listed(
                    "puzzle",
                    format.id(),
                    plugin,
                    format.reads(),
                    format.writes(),
                    format.fileExtension(),
                    format.description(),
                    List.copyOf(new TreeSet<>(format.keeps())));
        }

        static Listed of(TraceExporter exporter, String plugin) {
            return new Listed(
                    "trace",
                    exporter.id(),
                    plugin,
                    false,
                    true,
                    exporter.fileExtension(),
                    exporter.description(),
                    List.of());
        }

        String text() {
            return String.format(
                    "  %-14s %-4s %-5s  %-17s %s", id, reads ? "read" : "", writes ? "write" : "", plugin, description);
        }

        void write(JsonGenerator json) throws IOException {
            json.writeStartObject();
            json.writeNumberField("version", 1);
            json.writeStringField("kind", kind);
            json.writeStringField("id", id);
            json.writeStringField("plugin", plugin);
            json.writeBooleanField("reads", reads);
            json.writeBooleanField("writes", writes);
            json.writeStringField("extension", extension);
            json.writeStringField("description", description);
            json.writeArrayFieldStart("keeps");
            for (String feature : keeps) {
                json.writeString(feature);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }
}
