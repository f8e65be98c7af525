package org.whydoku.app.command.plugins;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.FormatOption;
import org.whydoku.app.cli.InputSource;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.host.JarOnTrial;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.testkit.PluginTester;
import org.whydoku.testkit.Problem;
import org.whydoku.testkit.TestReport;
import org.whydoku.testkit.Trial;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the test kit on a jar. */
@Command(
        name = "test",
        description = {
            "Run a plugin over generated positions, and report its faults.",
            "This runs the plugin's code, with your rights. It installs nothing."
        })
public final class TestCommand extends AppCommand {
    private static final int MOST_PUZZLES = 10_000;

    @Parameters(paramLabel = "JAR", description = "The plugin.")
    private Path jar = Path.of("");

    @Option(names = "--puzzles", paramLabel = "N", description = "Classic puzzles to generate (default: 20).")
    private int puzzles = PluginTester.USUAL_PUZZLES;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the positions (default: 1).")
    private long seed = 1;

    @Option(names = "--also", paramLabel = "INPUT", description = "Positions of your own: a file, or one position.")
    private List<String> also = new ArrayList<>();

    @Option(names = "--strict", description = "Let a warning fail the test too.")
    private boolean strict;

    @Mixin
    private final FormatOption format = new FormatOption();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    protected int run(Context context) throws IOException {
        if (puzzles < 0 || puzzles > MOST_PUZZLES) {
            throw new UsageException("--puzzles must be from 0 to " + MOST_PUZZLES);
        }
        if (!Files.isRegularFile(jar)) {
            throw new IOException("cannot read " + jar + ": there is no such file");
        }
        try (JarOnTrial loaded = JarOnTrial.load(jar, context.installation());
                ResultStream out = output.open(context)) {
            TestReport report = PluginTester.of(loaded.offers(), loaded.bundled())
                    .seed(seed)
                    .puzzles(puzzles)
                    .also(ownPositions(context, loaded.forReading()))
                    .run();
            boolean passed = strict
                    ? report.trials().stream()
                            .allMatch(trial -> trial.problems().isEmpty())
                    : report.passed();
            if (format.isJson()) {
                for (Trial trial : report.trials()) {
                    out.println(JsonText.of(json -> write(trial, json)));
                }
            } else {
                String name = loaded.plugin().id() + " " + loaded.plugin().version();
                out.println(Terminal.printable(report + "\n" + name + (passed ? " passed." : " FAILED.")));
            }
            out.commit();
            return passed ? DONE : FAILED;
        }
    }

    private List<Position> ownPositions(Context context, Catalogue formats) throws IOException {
        List<Position> positions = new ArrayList<>();
        for (String argument : also) {
            try (InputStream in = new InputSource(argument).open(context.terminal())) {
                for (Entries entries = new PuzzleReader(formats).open(in, ReadOptions.DETECT); entries.hasNext(); ) {
                    Entry entry = entries.next();
                    if (entry instanceof Entry.Refused refused) {
                        throw new IOException(
                                "--also " + argument + ": line " + entry.line() + ": " + refused.message());
                    }
                    positions.add(((Entry.Found) entry).puzzle().position());
                }
            }
        }
        return positions;
    }

    private static void write(Trial trial, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", trial.kind());
        json.writeStringField("id", trial.id());
        json.writeBooleanField("passed", trial.passed());
        json.writeNumberField("cases", trial.cases());
        json.writeNumberField("fired", trial.fired());
        json.writeNumberField("steps", trial.steps());
        json.writeNumberField("medianNanos", trial.median().toNanos());
        json.writeNumberField("slowestNanos", trial.slowest().toNanos());
        json.writeArrayFieldStart("problems");
        for (Problem problem : trial.problems()) {
            json.writeStartObject();
            json.writeStringField("kind", problem.kind().id());
            json.writeBooleanField("fails", problem.kind().fails());
            json.writeStringField("what", problem.what());
            Position position = problem.position();
            if (position != null) {
                json.writeFieldName("position");
                PositionJson.write(position, json);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
