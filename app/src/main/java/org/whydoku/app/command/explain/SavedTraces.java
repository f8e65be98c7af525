package org.whydoku.app.command.explain;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.batch.Batch;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Failures;
import org.whydoku.app.cli.InputSource;
import org.whydoku.app.cli.LineMessages;
import org.whydoku.app.cli.Seconds;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.json.SavedTrace;
import org.whydoku.engine.json.TraceParser;
import org.whydoku.engine.json.TraceStream;
import org.whydoku.engine.solve.Verifier;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The TRACE argument, as a mixin. Only traces that the checker accepts are handed on. */
final class SavedTraces {
    /** Takes the good traces, in order. An {@link IllegalArgumentException} fails that trace alone. */
    interface Sink {
        void accept(Trace trace) throws IOException;
    }

    private record Checked(int line, @Nullable Trace trace, String fault) {}

    @Parameters(index = "0", paramLabel = "TRACE", description = "A file of JSON traces, or - for standard input.")
    private String input = "";

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Give up on a trace after this time, and go on with the next.")
    private @Nullable Duration timeout;

    private long read;
    private long refused;

    /** Tells the user what is wrong with each bad trace, and returns whether there was none. */
    boolean checkAll(Context context, LoadedKinds kinds, Sink sink) throws IOException {
        InputSource source = new InputSource(input);
        if (source.isLiteral() && !input.startsWith("{")) {
            throw new IOException("cannot read " + input + ": there is no such file");
        }
        try (InputStream in = source.open(context.terminal());
                LineMessages messages = new LineMessages(context.terminal())) {
            Batch.<TraceStream.Item, Checked>run(
                    context.threads(),
                    new TraceStream(in)::next,
                    cancellation -> {
                        Verifier verifier = new Verifier(cancellation);
                        return item -> {
                            cancellation.allow(timeout);
                            return check(item, kinds, verifier);
                        };
                    },
                    checked -> deliver(checked, messages, sink));
        }
        if (read == 0) {
            throw new IOException("there is no trace in the input");
        }
        return refused == 0;
    }

    private static Checked check(TraceStream.Item item, LoadedKinds kinds, Verifier verifier) {
        try {
            SavedTrace saved = TraceParser.read(item.json(), kinds);
            return new Checked(item.line(), verifier.verified(saved.trace(), saved.solution()), "");
        } catch (IllegalArgumentException | CancellationException refusal) {
            return new Checked(item.line(), null, Failures.describe(refusal));
        }
    }

    private boolean deliver(Checked checked, LineMessages messages, Sink sink) throws IOException {
        read++;
        String fault = checked.fault();
        try {
            if (checked.trace() != null) {
                sink.accept(checked.trace());
            }
        } catch (IllegalArgumentException unwritten) {
            fault = Failures.describe(unwritten);
        }
        if (!fault.isEmpty()) {
            refused++;
            messages.tell(checked.line(), fault);
        }
        return true;
    }
}
