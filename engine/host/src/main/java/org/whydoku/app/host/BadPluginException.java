package org.whydoku.app.host;

import org.whydoku.engine.guard.Thrown;

/** Refuses one jar. */
final class BadPluginException extends Exception {
    static final String ASK_AUTHOR = "ask its author for a mended version";

    private static final long serialVersionUID = 1L;

    private final String remedy;

    BadPluginException(String cause, String remedy) {
        super(cause);
        this.remedy = remedy;
    }

    /** Explains what a plugin's own code threw while it was loaded. */
    static BadPluginException of(String part, Throwable thrown) {
        Throwable cause = thrown;
        boolean initialiser = false;
        // A missing class says more than the failed look-up behind it. The bound ends a cycle of causes.
        for (int depth = 0; depth < 20 && cause.getCause() != null; depth++) {
            if (cause instanceof NoClassDefFoundError) {
                break;
            }
            initialiser |= cause instanceof ExceptionInInitializerError;
            cause = cause.getCause();
        }
        if (cause instanceof UnsupportedClassVersionError) {
            return new BadPluginException(
                    part + " was compiled for a newer Java than this one, "
                            + Runtime.version().feature(),
                    "run Whydoku on a newer Java, or rebuild the plugin with --release 17");
        }
        if (cause instanceof NoClassDefFoundError || cause instanceof ClassNotFoundException) {
            return new BadPluginException(
                    "the jar lacks the class "
                            + String.valueOf(cause.getMessage()).replace('/', '.'),
                    "rebuild it with its libraries shaded in; of the host, a plugin sees only the API");
        }
        if (cause instanceof NoSuchMethodException || cause instanceof IllegalAccessException) {
            return new BadPluginException(
                    part + " cannot be made", "make the class public, with a public constructor that takes nothing");
        }
        return new BadPluginException(
                (initialiser ? "the static initialiser of " : "") + part + " failed: " + Thrown.text(cause),
                ASK_AUTHOR);
    }

    PluginInfo.Problem problem() {
        return new PluginInfo.Problem(String.valueOf(getMessage()), remedy);
    }
}
