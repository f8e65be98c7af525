package org.whydoku.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import org.apache.logging.log4j.LogManager;
import org.whydoku.app.log.Logging;
import org.whydoku.home.FileErrors;

/** Puts whatever was thrown in one line for the user. A stack trace goes only to the log. */
public final class Failures {
    private Failures() {}

    public static String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapped && wrapped.getCause() != null) {
            return FileErrors.describe(wrapped.getCause());
        }
        if (failure instanceof IOException checked) {
            return FileErrors.describe(checked);
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more with WHYDOKU_OPTS=-Xmx4g, or use fewer --threads";
        }
        boolean forUser = failure instanceof IllegalArgumentException
                || failure instanceof CancellationException
                || failure instanceof UsageException;
        if (forUser && failure.getMessage() != null) {
            return failure.getMessage();
        }
        if (Logging.isOn()) {
            LogManager.getLogger(Failures.class).error("internal error", failure);
        }
        StackTraceElement[] trace = failure.getStackTrace();
        return "internal error: " + failure + (trace.length == 0 ? "" : " in " + trace[0])
                + "; --log FILE records the details";
    }

    /** Returns whether the failure is only that nobody reads standard output any more. */
    public static boolean isClosedPipe(Throwable failure) {
        return failure instanceof StandardOutput.ClosedPipeException
                || failure.getCause() instanceof StandardOutput.ClosedPipeException;
    }
}
