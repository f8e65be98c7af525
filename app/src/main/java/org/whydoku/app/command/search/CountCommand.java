package org.whydoku.app.command.search;

import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.json.JsonText;
import org.whydoku.search.Counter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "count", description = "Count the solutions of each puzzle.")
public final class CountCommand extends SearchCommand {
    @Option(names = "--limit", paramLabel = "N", description = "Stop at N solutions, and print N+ (default: 1000).")
    private long limit = 1000;

    @Override
    protected void prepare(Context context) {
        super.prepare(context);
        if (limit < 1) {
            throw new UsageException("--limit must be at least 1");
        }
        skipRuleCheck();
    }

    @Override
    String answer(Position position, Counter counter) {
        long count = counter.count(position, limit);
        if (!isJson()) {
            return count == limit ? count + "+" : Long.toString(count);
        }
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField("version", 1);
            out.writeStringField("puzzle", position.givensText());
            out.writeNumberField("solutions", count);
            out.writeBooleanField("limitReached", count == limit);
            out.writeEndObject();
        });
    }
}
