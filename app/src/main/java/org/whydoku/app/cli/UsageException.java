package org.whydoku.app.cli;

/** Says that the command line is wrong, which is exit status 2. The message is for the user. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
