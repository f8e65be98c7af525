package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** Hands an input to an XML parser a line at a time, so that what follows the document stays unread. */
final class XmlLines extends Reader {
    private static final int LONGEST_PART = 4 << 20;

    private final Input input;
    private String line = "";
    private int column;
    private long lineNumber;
    private int allowance = LONGEST_PART;
    private boolean started;
    private boolean quoted;
    private boolean ended;
    private @Nullable IOException failure;

    XmlLines(Input input) {
        this.input = input;
        lineNumber = input.lineNumber(0);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (column == line.length() && !nextLine()) {
            return -1;
        }
        int count = Math.min(length, line.length() - column);
        allowance -= count;
        if (allowance < 0) {
            throw new InvalidPuzzleException(
                    "a tag or a comment of the XML is longer than the limit of " + (LONGEST_PART >> 20) + " MB");
        }
        line.getChars(column, column + count, buffer, offset);
        column += count;
        return count;
    }

    @Override
    public void close() {}

    /** Lets the parser, which keeps a tag or a comment in memory, read one more of them. */
    void renewAllowance() {
        allowance = LONGEST_PART;
    }

    long lineNumber() {
        return lineNumber;
    }

    /** Returns what to tell the user of the parser's complaint, which may hide a failing stream. */
    String fault(XMLStreamException complaint) throws IOException {
        if (failure != null) {
            throw failure;
        }
        return ended ? "the XML ends before its elements are closed" : "the XML is broken: " + XmlTree.cause(complaint);
    }

    /** Moves past the line that was handed over last. */
    void finish() throws IOException {
        input.skip(1);
    }

    /** Moves past the first line with this text, from the one that was handed over last. */
    void skipThrough(String text) throws IOException {
        for (String next = input.peek(0); next != null; next = input.peek(0)) {
            input.skip(1);
            if (next.contains(text)) {
                return;
            }
        }
    }

    private boolean nextLine() throws IOException {
        try {
            input.skip(started ? 1 : 0);
            quoted |= !started && Texts.rawLine(input, 0).startsWith(">");
            String next = quoted ? input.peek(0) : input.peekRaw(0);
            ended = next == null;
            if (next != null) {
                // The parser would print a complaint of its own about a DTD that is cut off.
                if (next.contains("<!ENTITY") || (next.contains("<!DOCTYPE") && next.contains("["))) {
                    lineNumber = input.lineNumber(0);
                    throw new InvalidPuzzleException("the XML declares entities, which are never read");
                }
                line = (started ? next : next.substring(Math.max(0, next.indexOf('<')))) + "\n";
                lineNumber = input.lineNumber(0);
                column = 0;
            }
            started = true;
            return !ended;
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }
}
