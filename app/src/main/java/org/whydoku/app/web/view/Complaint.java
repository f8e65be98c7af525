package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.whydoku.app.cli.Failures;
import org.whydoku.game.NotAllowedException;

/**
 * What went wrong with a request or a job.
 *
 * @param error says it exactly, for a program's author
 * @param plain says it to a user of the page, in their language
 */
public record Complaint(@JsonIgnore int status, String code, String error, String plain) {
    /** The fault of a request that names one of its JSON members, which no user of the page has written. */
    private static final Pattern ABOUT_A_MEMBER =
            Pattern.compile("(\"[\\w.\\[\\]]+\"|the JSON value) .*", Pattern.DOTALL);

    public static Complaint of(Throwable failure, Locale locale) {
        if (failure instanceof Refusal refusal) {
            return worded(refusal.status(), refusal.code(), refusal.message(locale));
        }
        if (failure instanceof NotAllowedException refused) {
            return worded(409, refused.code(), Words.get(locale, refused.code(), refused.values()));
        }
        if (failure instanceof CancellationException || failure instanceof InterruptedException) {
            return worded(503, "time-limit", Words.get(locale, "time-limit"));
        }
        String error = Failures.describe(failure);
        if (failure instanceof IllegalArgumentException) {
            boolean malformed = ABOUT_A_MEMBER.matcher(error).matches();
            return new Complaint(
                    400,
                    "bad-request",
                    error,
                    malformed ? Words.get(locale, "malformed") : EngineText.forPage(error, locale));
        }
        boolean ofFiles = failure instanceof IOException || failure instanceof UncheckedIOException;
        String fault = Words.get(locale, failure instanceof OutOfMemoryError ? "out-of-memory" : "failed");
        return new Complaint(500, "failed", error, ofFiles ? EngineText.forPage(error, locale) : fault);
    }

    /** Returns whether the server is at fault, so that its operator should hear of it. */
    @JsonIgnore
    public boolean isOwnFault() {
        return status == 500;
    }

    private static Complaint worded(int status, String code, String message) {
        return new Complaint(status, code, message, message);
    }
}
