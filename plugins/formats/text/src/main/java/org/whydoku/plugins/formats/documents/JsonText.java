package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** Cuts JSON objects out of the lines, whether they stand one a line, spread over many, or in an array. */
final class JsonText {
    private static final int MAX_LENGTH = 16 << 20;
    private static final int MAX_DEPTH = 1000;
    private static final int LONGEST_LEAD = 80;

    private final Input input;
    private @Nullable String current;
    private int column;
    private long line;
    private boolean inArray;
    private final boolean afterWords;

    JsonText(Input input) throws IOException {
        this.input = input;
        column = Math.max(0, startAfterWords(Objects.requireNonNullElse(current(), "")));
        afterWords = column > 0;
    }

    /** Returns whether an object, or an array of objects, starts at the current line. */
    static boolean startsObject(Input input) throws IOException {
        String line = Texts.line(input, 0);
        if (!line.startsWith("{") && !line.startsWith("[")) {
            return startAfterWords(line) > 0;
        }
        StringBuilder start = new StringBuilder();
        for (int ahead = 0; ahead < 6 && start.length() < 3; ahead++) {
            String text = Texts.line(input, ahead);
            for (int at = 0; at < text.length() && start.length() < 3; at++) {
                if (text.charAt(at) > ' ') {
                    start.append(text.charAt(at));
                }
            }
            if (start.indexOf("{}") == 0) {
                return true;
            }
        }
        String object = start.charAt(0) == '[' ? start.substring(1) : start.toString();
        return object.startsWith("{")
                && (object.length() == 1 || "\"'".indexOf(object.charAt(1)) >= 0 || Texts.isLetter(object.charAt(1)));
    }

    /** Returns where a position starts that words lead up to, or -1. Read as a line, it would lose its rules. */
    private static int startAfterWords(String line) {
        int start = line.indexOf("{\"");
        boolean leads = start > Texts.endOfRun(line, 0, " \t[") && start < LONGEST_LEAD && !Texts.isComment(line);
        return leads && line.indexOf("\"givens\"", start) > 0 ? start : -1;
    }

    /** Returns the line on which the latest object started. */
    long line() {
        return line;
    }

    /** Returns whether the current line or an open array may hold another object. */
    boolean hasMore() {
        return inArray || column > 0;
    }

    /** Returns the next object, or null if something else comes first. */
    @Nullable
    String nextObject() throws IOException {
        for (String text = current(); text != null; text = current()) {
            for (; column < text.length(); column++) {
                char each = text.charAt(column);
                if (each == '{') {
                    return cutObject();
                }
                if (each == '[' || each == ']') {
                    inArray = each == '[';
                } else if (each != ',' && each > ' ') {
                    String rest = text.substring(column);
                    throw broken("expected a JSON object, but found " + Texts.quoted(rest));
                }
            }
            nextLine();
            if (!inArray) {
                return null;
            }
        }
        if (inArray) {
            throw broken("the JSON ends before its array is closed");
        }
        return null;
    }

    private String cutObject() throws IOException {
        line = input.lineNumber(0);
        StringBuilder object = new StringBuilder();
        int depth = 0;
        for (String text = current(); text != null; text = current()) {
            // An object at the margin starts the next record, so one cut-off line does not swallow a list.
            if (!object.isEmpty() && text.startsWith("{\"") && !awaitsValue(object)) {
                break;
            }
            int start = column;
            boolean inString = false;
            for (; column < text.length(); column++) {
                char each = text.charAt(column);
                if (inString) {
                    column += each == '\\' ? 1 : 0;
                    inString = each != '"';
                } else if (each == '"') {
                    inString = true;
                } else if (each == '{' && ++depth > MAX_DEPTH) {
                    throw broken("the JSON is nested deeper than the limit of " + MAX_DEPTH);
                } else if (each == '}' && --depth == 0) {
                    return endObject(object, text, start);
                }
            }
            object.append(text, start, text.length()).append('\n');
            if (object.length() > MAX_LENGTH) {
                throw broken("the JSON object is longer than the limit of " + (MAX_LENGTH >> 20) + " MB");
            }
            nextLine();
            if (inString && text.stripLeading().startsWith("{")) {
                break;
            }
        }
        throw new InvalidPuzzleException("the JSON ends before its object is closed");
    }

    private String endObject(StringBuilder before, String text, int start) throws IOException {
        String last = text.substring(start, ++column);
        if (Texts.endOfRun(text, column, " \t,;") == text.length() || (afterWords && text.indexOf('{', column) < 0)) {
            nextLine();
        }
        return before.isEmpty() ? last : before.append(last).toString();
    }

    /** Returns whether the lines so far lead up to a value, as only JSON that is spread over lines does. */
    private static boolean awaitsValue(StringBuilder object) {
        boolean spread = object.indexOf("\n") < object.length() - 1;
        char last = object.charAt(object.length() - 2);
        return last == '[' || (spread && (last == ',' || last == ':'));
    }

    /** Returns the line as written if that is JSON, and cleaned if mail or a word processor has been at it. */
    private @Nullable String current() throws IOException {
        String raw = current == null ? input.peekRaw(0) : null;
        if (raw == null) {
            return current;
        }
        int first = Texts.endOfRun(raw, 0, " \t{[");
        boolean spoilt = first < raw.length() && (raw.charAt(first) == '>' || raw.charAt(first) > '~');
        current = spoilt || raw.contains(":\u00a0") || raw.endsWith("\u001a") ? input.peek(0) : raw;
        return current;
    }

    private InvalidPuzzleException broken(String message) throws IOException {
        line = Math.max(line, input.lineNumber(0));
        inArray = false;
        nextLine();
        return new InvalidPuzzleException(message);
    }

    private void nextLine() throws IOException {
        input.skip(1);
        current = null;
        column = 0;
    }
}
