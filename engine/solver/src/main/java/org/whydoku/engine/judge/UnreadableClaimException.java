package org.whydoku.engine.judge;

/** Text that is no claim. The message names the place, in the judge's language. */
public final class UnreadableClaimException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** How many characters could be read. */
    final int at;

    UnreadableClaimException(String message, int at) {
        super(message);
        this.at = at;
    }
}
