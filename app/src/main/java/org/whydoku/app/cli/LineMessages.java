package org.whydoku.app.cli;

/**
 * Tells the user what is wrong with lines of the input. A file of the wrong kind has something wrong on every line, so
 * errors stop after a hundred, and so do warnings. Closing it says how many were held back. One thread uses it.
 */
public final class LineMessages implements AutoCloseable {
    static final String WARNING = "warning: ";

    private static final int MOST_OF_A_KIND = 100;

    private final Terminal terminal;
    private long errors;
    private long warnings;

    public LineMessages(Terminal terminal) {
        this.terminal = terminal;
    }

    public void tell(long line, String message) {
        long number = message.startsWith(WARNING) ? ++warnings : ++errors;
        if (number <= MOST_OF_A_KIND) {
            terminal.tell("line " + line + ": " + message);
        }
    }

    @Override
    public void close() {
        tellOfTheRest(errors, "error");
        tellOfTheRest(warnings, "warning");
    }

    private void tellOfTheRest(long all, String kind) {
        long rest = all - MOST_OF_A_KIND;
        if (rest > 0) {
            terminal.tell(rest + " more " + kind + (rest == 1 ? " is" : "s are") + " not shown");
        }
    }
}
