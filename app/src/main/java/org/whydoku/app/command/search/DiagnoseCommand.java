package org.whydoku.app.command.search;

import java.util.Locale;
import java.util.function.BiFunction;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.diagnose.DiagnosisJson;
import org.whydoku.engine.diagnose.DiagnosisText;
import org.whydoku.engine.io.Entry;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.diagnose.Diagnosis;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "diagnose", description = "Say what is wrong with a puzzle, and which clues would mend it.")
public final class DiagnoseCommand extends SearchCommand {
    @Option(names = "--limit", paramLabel = "N", description = "Stop counting at N solutions (default: 1000).")
    private long limit = 1000;

    @Mixin
    private final BackdoorOptions backdoors = new BackdoorOptions();

    private Locale locale = Locale.ENGLISH;
    private Kinds kinds = LoadedKinds.NONE;
    private boolean anyWritten;

    @Override
    protected void prepare(Context context) {
        super.prepare(context);
        if (limit < 2) {
            throw new UsageException("--limit must be at least 2");
        }
        locale = context.locale();
        backdoors.prepare(context);
        kinds = context.catalogue().kinds();
    }

    @Override
    String answer(Position position, Counter counter) {
        Diagnosis diagnosis = Diagnosis.of(position, limit, kinds, counter);
        return isJson() ? DiagnosisJson.write(diagnosis) : DiagnosisText.write(diagnosis, locale);
    }

    @Override
    protected Worker<String> newWorker(Context context, Cancellation cancellation) {
        Counter counter = new Counter(cancellation);
        BiFunction<String, Position, String> withBackdoors = backdoors.adder(isJson(), cancellation);
        return new Worker<>() {
            @Override
            public String answer(Puzzle puzzle, Notes notes) {
                return withBackdoors.apply(DiagnoseCommand.this.answer(puzzle.position(), counter), puzzle.position());
            }

            /** A mistyped clue often repeats a digit. */
            @Override
            public String answerRefused(Entry.Refused refused) {
                Position clues = refused.clashing();
                return clues == null
                        ? Worker.super.answerRefused(refused)
                        : withBackdoors.apply(DiagnoseCommand.this.answer(clues, counter), clues);
            }
        };
    }

    @Override
    protected Writer<String> newWriter(Context context, ResultStream out) {
        return answer -> {
            out.println(anyWritten && !isJson() ? "\n" + answer : answer);
            anyWritten = true;
        };
    }

    @Override
    protected Placeholder placeholder() {
        return isJson() ? Placeholder.JSON : Placeholder.NOTHING;
    }
}
