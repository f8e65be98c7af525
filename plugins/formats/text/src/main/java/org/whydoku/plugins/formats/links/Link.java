package org.whydoku.plugins.formats.links;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** A place in the current line where a link starts, and the lines into which mail may have wrapped it. */
final class Link {
    private static final String ENDS_LINK = " \t\"'<>[]()|`";
    private static final int MOST_WRAPPED_LINES = 900;
    // Each further line is another try, which may unpack to the limit.
    private static final int LONGEST_WRAPPED = 20_000;

    private final Input input;
    private final String line;
    private final int start;
    private int ahead;
    private int end;

    Link(Input input, int start) throws IOException {
        this.input = input;
        this.start = start;
        line = Texts.line(input, 0);
        end = start;
        while (end < line.length() && ENDS_LINK.indexOf(line.charAt(end)) < 0) {
            end++;
        }
    }

    /** Returns where the word starts that holds this place. */
    static int startOfWord(String line, int at) {
        int start = at;
        while (start > 0 && ENDS_LINK.indexOf(line.charAt(start - 1)) < 0) {
            start--;
        }
        return start;
    }

    /** Returns the link as far as it goes on its first line, without percent escapes. A plus stays a plus. */
    String text() {
        return unescaped(line.substring(start, ahead == 0 ? end : line.length()));
    }

    /** Returns the value of a query parameter, or null. */
    @Nullable
    String parameter(String name) {
        for (String pair : Texts.words(text().replace("&amp;", "&"), "?&#")) {
            if (pair.startsWith(name + "=")) {
                return pair.substring(name.length() + 1);
            }
        }
        return null;
    }

    /** Returns a run of these characters, taking in the next lines if they make it exactly this long. */
    String unwrapped(String value, String characters, int length) throws IOException {
        StringBuilder whole = new StringBuilder(value.substring(0, Texts.endOfRun(value, 0, characters)));
        int firstPart = whole.length();
        for (int next = 1; whole.length() < length && end == line.length() && input.ready(next); next++) {
            String more = Texts.line(input, next);
            int run = Texts.endOfRun(more, 0, characters);
            whole.append(more, 0, run);
            if (whole.length() == length) {
                ahead = next;
                end = run;
            } else if (run == 0 || run < more.length()) {
                break;
            }
        }
        return whole.length() == length ? whole.toString() : whole.substring(0, firstPart);
    }

    /** Decompresses the data that starts with this text, though its pluses be spaces and its end on a later line. */
    String expanded(String firstPart) throws IOException {
        // The lines are taken in doubling numbers, so that a long list of links is not read again for each.
        for (int lines = 0; ; lines = 2 * lines + 1) {
            List<String> parts = new ArrayList<>(
                    List.of(firstPart + unescaped(line.substring(end)).replace(' ', '+')));
            for (int next = 1; next <= lines && continues(next); next++) {
                parts.add(unescaped(Texts.line(input, next)).replace(' ', '+'));
            }
            try {
                LzString.Expanded expanded =
                        LzString.expand(String.join("", parts).replace('-', '+'));
                moveEnd(parts, expanded.used(), firstPart.length());
                return expanded.text();
            } catch (InvalidPuzzleException e) {
                if (parts.size() <= lines || !String.valueOf(e.getMessage()).contains("cut off")) {
                    throw e;
                }
            }
        }
    }

    /**
     * Unpacks the run of these characters that starts with this text, and may go on over the next lines.
     *
     * @param unpack gives null for data that is cut off
     */
    String inflated(String firstPart, String characters, Function<String, @Nullable String> unpack) throws IOException {
        // Forums turn the pluses into spaces.
        boolean spaced = characters.contains("+") && firstPart.length() == Texts.endOfRun(firstPart, 0, characters);
        String first = firstPart + (spaced ? line.substring(end).replace(' ', '+') : "");
        StringBuilder data = new StringBuilder(first.substring(0, Texts.endOfRun(first, 0, characters)));
        String text = unpack.apply(data.toString());
        for (int next = 1; text == null && continues(next) && data.length() < LONGEST_WRAPPED; next++) {
            String more = unescaped(Texts.line(input, next)).replace(' ', '+');
            data.append(more, 0, Texts.endOfRun(more, 0, characters));
            text = unpack.apply(data.toString());
            ahead = text == null ? 0 : next;
        }
        if (text == null) {
            throw new InvalidPuzzleException("the link is cut off");
        }
        end = ahead == 0 ? end : Texts.line(input, ahead).length();
        return text;
    }

    /** Returns how far ahead the line lies on which the link ends. */
    int ahead() {
        return ahead;
    }

    /** Returns a column of that line from which the next link may be looked for. */
    int end() {
        return end;
    }

    private boolean continues(int next) throws IOException {
        String text = next <= MOST_WRAPPED_LINES && input.ready(next) ? Texts.line(input, next) : "";
        int run = Texts.endOfRun(text, 0, LzString.ALPHABET + "%=");
        return run > 0 && !text.startsWith(":", run) && !text.startsWith(".", run == text.length() - 1 ? -1 : run);
    }

    private void moveEnd(List<String> parts, int used, int firstLength) {
        if (used <= firstLength) {
            return;
        }
        int left = used;
        for (ahead = 0; left > parts.get(ahead).length(); ahead++) {
            left -= parts.get(ahead).length();
        }
        end = ahead == 0 ? Math.min(line.length(), end + used - firstLength) : left;
    }

    private static String unescaped(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            boolean escape = text.charAt(at) == '%'
                    && at + 2 < text.length()
                    && HexFormat.isHexDigit(text.charAt(at + 1))
                    && HexFormat.isHexDigit(text.charAt(at + 2));
            plain.append(escape ? (char) HexFormat.fromHexDigits(text, at + 1, at + 3) : text.charAt(at));
            at += escape ? 2 : 0;
        }
        return plain.toString();
    }
}
