package org.whydoku.app.cli;

/**
 * Tells the user what is wrong with lines of the input. A file of the wrong kind has something wrong on every line, so
 * errors stop after a hundred, and so do warnings and notes. Closing it says how many were held back, and gives the
 * last. One thread uses it.
 */
public final class LineMessages implements AutoCloseable {
    static final String WARNING = "warning: ";
    static final String RULES = "the setter's rules: ";

    private static final int MOST_OF_A_KIND = 100;

    private final Terminal terminal;
    private final Kind errors = new Kind("error");
    private final Kind warnings = new Kind("warning");
    private final Kind notes = new Kind("note");

    public LineMessages(Terminal terminal) {
        this.terminal = terminal;
    }

    public void tell(long line, String message) {
        Kind kind = message.startsWith(WARNING) ? warnings : message.startsWith(RULES) ? notes : errors;
        kind.tell("line " + line + ": " + message);
    }

    @Override
    public void close() {
        notes.tellOfTheRest();
        errors.tellOfTheRest();
        warnings.tellOfTheRest();
    }

    private final class Kind {
        private final String name;
        private long count;
        private String last = "";

        Kind(String name) {
            this.name = name;
        }

        void tell(String message) {
            last = message;
            if (++count <= MOST_OF_A_KIND) {
                terminal.tell(message);
            }
        }

        /** The last one may be why the reading has ended early. */
        void tellOfTheRest() {
            long rest = count - MOST_OF_A_KIND;
            if (rest > 0) {
                terminal.tell(
                        rest + " more " + name + (rest == 1 ? " is" : "s are") + " not shown; the last is " + last);
            }
        }
    }
}
