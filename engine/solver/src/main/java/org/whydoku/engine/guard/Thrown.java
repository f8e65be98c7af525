package org.whydoku.engine.guard;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Reads what a plugin threw. An exception is the plugin's code too: any of its methods may throw, or say anything. */
public final class Thrown {
    private static final int LONGEST = 500;

    /** Stands in for an exception of a plugin's own class. */
    private static final class Described extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Described(String predicate) {
            super(predicate);
        }
    }

    private Thrown() {}

    /** Returns the exception's class and message, on one line of modest length. */
    public static String text(Throwable thrown) {
        String message = message(thrown);
        return thrown.getClass().getName() + (message == null ? "" : ": " + message);
    }

    /** Returns a predicate such as "threw ... in Fish.find(Fish.java:12)". */
    static String describe(Throwable thrown) {
        if (thrown instanceof Watch.AbandonedException
                || thrown instanceof PluginFailedException
                || thrown instanceof Described) {
            return String.valueOf(thrown.getMessage());
        }
        return (thrown instanceof StackOverflowError ? "overflowed the stack" : "threw " + text(thrown))
                + place(thrown);
    }

    /** Returns an exception that means the same to the host, and that runs none of the plugin's code when read. */
    static Throwable defused(Throwable thrown) {
        if (thrown instanceof UncheckedIOException wrapper && isHosts(wrapper)) {
            return defused(requireNonNull(wrapper.getCause())) instanceof IOException cause
                    ? new UncheckedIOException(cause)
                    : new Described(describe(thrown));
        }
        if (isHosts(thrown)) {
            return thrown;
        }
        String message = message(thrown);
        if (message != null && thrown instanceof IllegalArgumentException) {
            return new IllegalArgumentException(message);
        }
        if (message != null && thrown instanceof CancellationException) {
            return new CancellationException(message);
        }
        return message != null && thrown instanceof IOException
                ? new IOException(message)
                : new Described(describe(thrown));
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isHosts(Throwable thrown) {
        return thrown.getClass().getModule().isNamed()
                || thrown.getClass().getClassLoader() == Thrown.class.getClassLoader();
    }

    private static @Nullable String message(Throwable thrown) {
        try {
            String message = thrown.getMessage();
            if (message == null) {
                return null;
            }
            String cut = message.length() > LONGEST ? message.substring(0, LONGEST) + "…" : message;
            return cut.replaceAll("\\R", " ");
        } catch (Throwable unreadable) {
            return null;
        }
    }

    private static String place(Throwable thrown) {
        try {
            for (StackTraceElement frame : thrown.getStackTrace()) {
                // A frame in the JDK says less than the one that called it.
                if (frame.getModuleName() == null) {
                    return " in " + frame.toString().replaceAll("\\R", " ");
                }
            }
            return "";
        } catch (Throwable unreadable) {
            return "";
        }
    }
}
