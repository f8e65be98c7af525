package org.whydoku.engine.judge;

import java.util.Locale;
import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.NoMarks;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.engine.trace.Step;

/**
 * What the judge says of a claim.
 *
 * @param badLink the first link that fails, counted from 1 as written; 0 if none does
 * @param stated what search says of the conclusions that the user named, whatever their reason; null if they named
 *     none, or search cannot tell
 * @param step all that follows, as the user's own checked step; null if nothing does
 * @param culprits the candidates that a flaw is about
 */
public record Ruling(
        Form form,
        boolean valid,
        int badLink,
        String explanation,
        Answer.@Nullable Kind stated,
        @Nullable Step step,
        IntList culprits) {
    /** The kinds of claim. */
    public enum Form {
        FACT,
        CELLS,
        CHAIN,
        NET;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns the ruling with its step to be told as on paper. */
    public Ruling withoutMarks() {
        return new Ruling(form, valid, badLink, explanation, stated, step == null ? null : NoMarks.of(step), culprits);
    }

    /** Returns the id of the technique that the reasoning amounts to, or else the empty text. */
    public String technique() {
        return step == null ? "" : OwnStep.technique(step);
    }
}
