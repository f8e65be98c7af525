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
        return Thrown.describe(thrown);
    }
}
