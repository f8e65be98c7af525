package org.whydoku.app.command.explain;

import java.io.IOException;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Checks saved traces, and says what they take for granted. */
@Command(name = "verify", description = "Check every proof in JSON traces, with no plugin loaded.")
public final class VerifyCommand extends AppCommand {
    @Mixin
    private final SavedTraces saved = new SavedTraces();

    private long traces;
    private long proofs;
    private long guesses;
    private long moves;

    @Override
    protected int run(Context context) throws IOException {
        if (!saved.checkAll(context, this::count)) {
            return FAILED;
        }
        String line = "valid: " + counted(traces, "trace", "traces") + ", " + counted(proofs, "proof", "proofs");
        if (guesses > 0) {
            line += ", " + counted(guesses, "guess", "guesses");
        }
        if (moves > 0) {
            line += "; taken without proof: " + counted(moves, "move", "moves") + " of the user's";
        }
        context.terminal().println(line);
        return DONE;
    }

    private void count(Trace trace) {
        traces++;
        for (Step step : trace.steps()) {
            proofs += step.isDeduction() || step.is(Source.CONTRADICTION) ? 1 : 0;
            guesses += step.is(Source.GUESS) ? 1 : 0;
            moves += step.is(Source.MOVE) ? 1 : 0;
        }
    }

    private static String counted(long count, String one, String several) {
        return count + " " + (count == 1 ? one : several);
    }
}
