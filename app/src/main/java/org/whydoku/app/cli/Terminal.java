package org.whydoku.app.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The standard streams of one run. All text is UTF-8. Any thread may use it. */
public final class Terminal {
    private static final String ERASE_LINE = "\r\u001b[K";

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean showsOutput;
    private final boolean showsErrors;
    private boolean statusShown;
    private boolean midLine;

    /** Takes streams that no person watches, as in a test. */
    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, false, false);
    }

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsOutput, boolean showsErrors) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.showsOutput = showsOutput;
        this.showsErrors = showsErrors;
    }

    /** Returns the streams of this process. Java cannot tell which of them is a terminal, so the POSIX launcher says. */
    public static Terminal ofProcess() {
        if (File.separatorChar == '\\') {
            return ofWindowsProcess();
        }
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        return new Terminal(
                System.in,
                new StandardOutput(),
                new FileOutputStream(FileDescriptor.err),
                capable && Boolean.getBoolean("whydoku.terminal.out"),
                capable && Boolean.getBoolean("whydoku.terminal.err"));
    }

    private static Terminal ofWindowsProcess() {
        WindowsConsole out = WindowsConsole.behind(WindowsConsole.OUTPUT);
        WindowsConsole err = WindowsConsole.behind(WindowsConsole.ERRORS);
        return new Terminal(
                System.in,
                out == null ? new StandardOutput() : out,
                err == null ? new FileOutputStream(FileDescriptor.err) : err,
                out != null && out.takesEscapes(),
                err != null && err.takesEscapes());
    }

    public InputStream in() {
        return in;
    }

    public PrintStream err() {
        return err;
    }

    /** Writes a line to standard output at once. For more than a few, use a {@link ResultStream}. */
    public void println(String line) throws IOException {
        byte[] bytes = (line + "\n").getBytes(StandardCharsets.UTF_8);
        write(bytes, bytes.length);
    }

    /** Writes "whydoku: MESSAGE" to standard error, on one line, so that no text in it passes for another message. */
    public synchronized void tell(String message) {
        clearStatus();
        err.print("whydoku: " + printable(message.strip().replaceAll("\\h*\\R\\s*", " ")) + "\n");
    }

    /** Returns text from a file or a plugin with the control characters that could steer a terminal replaced. */
    public static String printable(String text) {
        char[] letters = text.toCharArray();
        for (int index = 0; index < letters.length; index++) {
            if (Character.isISOControl(letters[index]) && letters[index] != '\n' && letters[index] != '\t') {
                letters[index] = '?';
            }
        }
        return new String(letters);
    }

    /** Returns whether a terminal shows standard output. */
    public boolean showsOutput() {
        return showsOutput;
    }

    boolean showsErrors() {
        return showsErrors;
    }

    void write(byte[] bytes, int length) throws IOException {
        if (!showsOutput) {
            out.write(bytes, 0, length);
        } else if (length > 0) {
            synchronized (this) {
                clearStatus();
                out.write(bytes, 0, length);
                midLine = bytes[length - 1] != '\n';
            }
        }
    }

    /** Shows a line that the next output replaces. */
    synchronized void showStatus(String line) {
        if (!midLine) {
            err.print(ERASE_LINE + line);
            statusShown = true;
        }
    }

    synchronized void clearStatus() {
        if (statusShown) {
            err.print(ERASE_LINE);
            statusShown = false;
        }
    }
}
