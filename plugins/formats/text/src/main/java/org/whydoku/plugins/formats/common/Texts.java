package org.whydoku.plugins.formats.common;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.format.Input;

/** Small questions about lines, answered without regular expressions, which would slow the start. */
public final class Texts {
    private static final int MAX_SHOWN = 30;

    private Texts() {}

    /** Returns a cleaned line without white space at its ends, or "" past the end. */
    public static String line(Input input, int ahead) throws IOException {
        String line = input.peek(ahead);
        return line == null ? "" : line.strip();
    }

    /** Returns a line as it was written, without white space at its ends, or "" past the end. */
    public static String rawLine(Input input, int ahead) throws IOException {
        String line = input.peekRaw(ahead);
        return line == null ? "" : line.strip();
    }

    public static boolean isComment(String stripped) {
        return stripped.startsWith("#") || stripped.startsWith("//");
    }

    public static boolean isDigit(char each) {
        return each >= '0' && each <= '9';
    }

    public static boolean isLetter(char each) {
        return (each >= 'A' && each <= 'Z') || (each >= 'a' && each <= 'z');
    }

    /** Returns where the run of these characters that starts at {@code from} ends. */
    public static int endOfRun(String text, int from, String characters) {
        int end = from;
        while (end < text.length() && characters.indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return end;
    }

    public static boolean consistsOf(String text, String characters) {
        return endOfRun(text, 0, characters) == text.length();
    }

    /** Returns how many characters of the text are among these. */
    public static int count(String text, String characters) {
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            count += characters.indexOf(text.charAt(at)) >= 0 ? 1 : 0;
        }
        return count;
    }

    /** Returns what stands between runs of these separators. */
    public static List<String> words(String text, String separators) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || separators.indexOf(text.charAt(at)) >= 0) {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    /** Returns what stands between the separators, stripped; empty pieces too. */
    public static List<String> pieces(String text, char separator) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            pieces.add(text.substring(start, end).strip());
            start = end + 1;
        }
        pieces.add(text.substring(start).strip());
        return pieces;
    }

    /** Returns the value of up to nine decimal digits, or -1 for any other text. */
    public static int number(String text) {
        return text.isEmpty() || text.length() > 9 || !consistsOf(text, "0123456789") ? -1 : Integer.parseInt(text);
    }

    /** Returns a whole number that a spreadsheet wrote as 5.0 or 5E+00 without that ending; other text as it is. */
    public static String withoutZeroFraction(String text) {
        int digits = endOfRun(text, 0, "0123456789");
        int end = text.startsWith(".", digits) ? endOfRun(text, digits + 1, "0") : digits;
        end = text.regionMatches(true, end, "E+0", 0, 3) ? endOfRun(text, end + 2, "0") : end;
        return digits > 0 && end == text.length() ? text.substring(0, digits) : text;
    }

    /** Returns a user's text with nothing in it that could end a line or steer a terminal. */
    public static String oneLine(String text) {
        StringBuilder line = new StringBuilder(text);
        for (int at = 0; at < text.length(); at++) {
            if (Character.isISOControl(text.charAt(at)) || text.charAt(at) == '\u2028' || text.charAt(at) == '\u2029') {
                line.setCharAt(at, ' ');
            }
        }
        return line.toString();
    }

    /** Returns the start of a text, in quotes, for a message. */
    public static String quoted(String text) {
        return "'" + oneLine(text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text) + "'";
    }
}
