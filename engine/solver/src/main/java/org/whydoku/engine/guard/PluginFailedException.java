package org.whydoku.engine.guard;

/**
 * Says that a format, an exporter, a generator or a rating scale misbehaved. Like the refusals that their contracts
 * allow, it is an {@link IllegalArgumentException} with a message for the user, which names the plugin.
 */
public final class PluginFailedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    PluginFailedException(String message) {
        super(message);
    }

    /** Returns a predicate that says what a plugin's code did, such as "threw ... in Fish.find(Fish.java:12)". */
    public static String describe(Throwable thrown) {
        if (thrown instanceof Watch.AbandonedException || thrown instanceof PluginFailedException) {
            return String.valueOf(thrown.getMessage());
        }
        String what = thrown instanceof StackOverflowError ? "overflowed the stack" : "threw " + thrown;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            // A frame in the JDK says less than the one that called it.
            if (frame.getModuleName() == null) {
                return what + " in " + frame;
            }
        }
        return what;
    }
}
