package org.whydoku.app.command.select;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.PuzzleCommand;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.command.formats.OutputFormats;
import org.whydoku.engine.Engine;
import org.whydoku.engine.io.Entries;
import org.whydoku.engine.io.Entry;
import org.whydoku.engine.io.Written;
import org.whydoku.engine.select.Arrangement;
import org.whydoku.engine.select.Arrangement.Repeats;
import org.whydoku.engine.select.Criteria;
import org.whydoku.engine.select.Isomorphs;
import org.whydoku.engine.select.Row;
import org.whydoku.engine.select.SortKey;
import org.whydoku.engine.select.Surveyor;
import org.whydoku.search.Cancellation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Picks records out of a list. */
@Command(name = "select", description = "Keep the records of a list that match, as they were written.")
public final class SelectCommand extends PuzzleCommand<SelectCommand.Judged> {
    /** What is known of one record; nothing more is worked out of one that does not match. */
    public record Judged(Entry.Found found, boolean matches, UUID key, double order) {}

    private record Setup(
            Engine engine, Criteria criteria, @Nullable SortKey sortKey) {}

    @Mixin
    private final CriteriaOptions criteria = new CriteriaOptions();

    @Option(names = "--unique", description = "Keep only the first of each set of isomorphs.")
    private boolean unique;

    @Option(names = "--matches", description = "Write which lines are isomorphs of which, in place of the records.")
    private boolean matches;

    @Option(names = "--sort", paramLabel = "clues|score|se", description = "Sort, rising. Equals keep their order.")
    private @Nullable String sort;

    @Option(names = "--reverse", description = "Sort falling.")
    private boolean reverse;

    @Option(names = "--to", paramLabel = "FORMAT", description = "Write the puzzles anew, as `convert` does.")
    private String to = "";

    @Option(names = "--write-option", paramLabel = "NAME=VALUE", description = "A setting of the format of --to.")
    private Map<String, String> settings = new LinkedHashMap<>();

    private @Nullable Setup setup;

    @Override
    protected void prepare(Context context) {
        Path file = outputFile();
        if (to.isEmpty()
                && file != null
                && file.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
            to = OutputFormats.forFile(file, "line", context);
        }
        if (matches && (unique || sort != null || !to.isEmpty())) {
            throw new UsageException("--matches writes no records, so it cannot go with --unique, --sort or --to");
        }
        if (reverse && sort == null) {
            throw new UsageException("--reverse needs --sort");
        }
        if (!settings.isEmpty() && to.isEmpty()) {
            throw new UsageException("--write-option needs --to");
        }
        Engine engine = context.newEngine();
        setup = new Setup(engine, criteria.resolve(engine), sort == null ? null : SortKey.named(sort, reverse, engine));
    }

    @Override
    protected Head resume(Context context, Entries entries) {
        if (to.isEmpty() && !matches) {
            entries.keepWritten();
        }
        return Head.NONE;
    }

    @Override
    protected Worker<Judged> newWorker(Context context, Cancellation cancellation) {
        Setup shared = requireNonNull(setup);
        Surveyor surveyor = new Surveyor(shared.engine, cancellation);
        return (read, notes) -> {
            Position puzzle = read.position();
            boolean met = shared.criteria.areMetBy(puzzle, surveyor);
            return new Judged(
                    notes.record(),
                    met,
                    met && (unique || matches) ? Isomorphs.keyOf(puzzle) : Row.NO_KEY,
                    met && shared.sortKey != null ? shared.sortKey.of(puzzle, surveyor) : 0);
        };
    }

    @Override
    protected Writer<Judged> newWriter(Context context, ResultStream out) throws IOException {
        RecordOutput output = new RecordOutput(context, out, to, settings);
        Repeats repeats = matches ? Repeats.LISTED : unique ? Repeats.DROPPED : Repeats.KEPT;
        Arrangement rows = new Arrangement(repeats, sort != null, row -> output.write(row.written()));
        return new Writer<>() {
            @Override
            public void write(Judged judged) throws IOException {
                if (judged.matches) {
                    Written written = matches ? new Written("", "") : output.prepare(judged.found);
                    rows.add(new Row(judged.found.line(), judged.key, judged.order, written));
                }
            }

            @Override
            public void finish() throws IOException {
                try (rows) {
                    rows.finish();
                }
                output.finish();
            }
        };
    }
}
