package org.whydoku.app.command.explain;

import java.io.IOException;
import java.util.StringJoiner;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.trace.Assumptions;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Checks saved traces, and says what they take for granted. */
@Command(name = "verify", description = "Check every proof and statement in JSON traces, with no plugin loaded.")
public final class VerifyCommand extends AppCommand {
    @Mixin
    private final SavedTraces saved = new SavedTraces();

    private long traces;
    private long proofs;
    private long guesses;
    private long moves;
    private long placed;
    private long removed;
    private long constraints;

    @Override
    protected int run(Context context) throws IOException {
        if (!saved.checkAll(context, LoadedKinds.NONE, this::count)) {
            return FAILED;
        }
        String line = "valid: " + counted(traces, "trace", "traces") + ", " + counted(proofs, "proof", "proofs");
        if (guesses > 0) {
            line += ", " + counted(guesses, "guess", "guesses");
        }
        StringJoiner assumed = new StringJoiner(", ", "; taken without proof: ", "").setEmptyValue("");
        if (placed > 0) {
            assumed.add(counted(placed, "digit", "digits") + " placed at the start");
        }
        if (removed > 0) {
            assumed.add(counted(removed, "candidate", "candidates") + " removed at the start");
        }
        if (constraints > 0) {
            assumed.add("the stored definition of " + counted(constraints, "constraint", "constraints"));
        }
        if (moves > 0) {
            assumed.add(counted(moves, "move", "moves") + " of the user's");
        }
        context.terminal().println(line + assumed);
        return DONE;
    }

    private void count(Trace trace) {
        traces++;
        constraints += trace.start().geometry().constraints().size();
        Assumptions assumed = Assumptions.of(trace);
        placed += assumed.placed();
        removed += assumed.removed();
        moves += assumed.moves();
        for (Step step : trace.steps()) {
            proofs += step.isDeduction() || step.is(Source.CONTRADICTION) ? 1 : 0;
            guesses += step.is(Source.GUESS) ? 1 : 0;
        }
    }

    private static String counted(long count, String one, String several) {
        return count + " " + (count == 1 ? one : several);
    }
}
