package org.whydoku.engine.io;

import java.text.Normalizer;
import java.util.List;

/** Undoes what mail, forums, word processors and web pages do to plain text. */
final class Cleaner {
    private static final String VERTICAL_LINES = "\u2502\u2503\u2506\u2507\u250a\u250b\u254e\u254f\u2551\u00a6";
    private static final String HORIZONTAL_LINES = "\u2500\u2501\u2504\u2505\u2508\u2509\u254c\u254d\u2550";
    private static final String DOTS = "\u00b7\u2022\u30fb\u25a1\u2219\u22c5\u3002\u25cb\u2610";
    private static final List<String> TAGS = List.of("code", "quote", "pre", "tt", "spoiler");
    private static final String FENCE = "```";
    private static final char ESCAPE = 0x1b;
    private static final int CLASSIC_CELLS = 81;
    private static final int MAX_TAG_LENGTH = 200;
    private static final int MAX_TAGS_ON_A_LINE = 100;

    private Cleaner() {}

    /** Adds what one decoded line becomes: itself, or several lines if code tags stand in it. */
    static void addLines(long number, String decoded, boolean ascii, List<Line> lines) {
        String raw = !ascii && decoded.startsWith("\ufeff") ? decoded.substring(1) : decoded;
        int from = 0;
        if ((raw.indexOf('[') >= 0 || raw.indexOf('`') >= 0) && !isMarkup(raw) && !isKillerString(raw)) {
            int tags = 0;
            boolean quoted = false;
            for (int at = 0; at < raw.length() && tags < MAX_TAGS_ON_A_LINE && !startsRemark(raw, at); at++) {
                if (raw.charAt(at) == '"') {
                    // A tag in a quoted field of CSV is somebody's text.
                    quoted = !quoted && at > 0 && ",;\t\"".indexOf(raw.charAt(at - 1)) >= 0;
                }
                int length = quoted ? 0 : tagLength(raw, at);
                if (length > 0) {
                    lines.add(line(number, raw.substring(from, at), ascii));
                    from = at + length;
                    at = from - 1;
                    tags++;
                }
            }
        }
        lines.add(line(number, raw.substring(from), ascii));
    }

    private static Line line(long number, String raw, boolean ascii) {
        return new Line(number, unquoted(ascii ? raw : plain(raw)), raw);
    }

    /** Returns whether the line is XML, JSON or a comment, where a tag is somebody's text. */
    private static boolean isMarkup(String raw) {
        String text = raw.stripLeading();
        return text.startsWith("{") || text.startsWith("<") || text.startsWith("\"") || text.startsWith("#");
    }

    /** A killer in one character a cell has a backtick for an arrow, and often three in a row. */
    private static boolean isKillerString(String raw) {
        String text = raw.stripTrailing();
        String word = text.substring(text.lastIndexOf(' ') + 1);
        return word.length() == CLASSIC_CELLS && !word.startsWith(FENCE) && (word.contains("^") || word.contains("<"));
    }

    /** Returns whether the comment after a one-line puzzle starts here. */
    private static boolean startsRemark(String raw, int at) {
        return at >= CLASSIC_CELLS && raw.startsWith(" # ", at);
    }

    private static int tagLength(String text, int at) {
        if (text.startsWith(FENCE, at)) {
            return FENCE.length();
        }
        if (text.charAt(at) != '[') {
            return 0;
        }
        int name = text.startsWith("/", at + 1) ? at + 2 : at + 1;
        for (String tag : TAGS) {
            int after = name + tag.length();
            if (text.regionMatches(true, name, tag, 0, tag.length())
                    && after < text.length()
                    && "]=: ".indexOf(text.charAt(after)) >= 0) {
                int close = text.substring(after, Math.min(text.length(), after + MAX_TAG_LENGTH))
                        .indexOf(']');
                return close < 0 ? 0 : after + close + 1 - at;
            }
        }
        return 0;
    }

    private static String unquoted(String text) {
        int from = 0;
        for (int at = 0; at < text.length() && (text.charAt(at) == '>' || text.charAt(at) == ' '); at++) {
            if (text.charAt(at) == '>') {
                from = text.startsWith(" ", at + 1) ? at + 2 : at + 1;
            }
        }
        return text.substring(from);
    }

    private static String plain(String raw) {
        StringBuilder text = new StringBuilder(raw.length());
        for (int at = 0; at < raw.length(); at++) {
            char each = raw.charAt(at);
            if ((each >= ' ' && each < 0x7f) || each == '\t') {
                text.append(each);
            } else if (each == ESCAPE && raw.startsWith("[", at + 1)) {
                // A terminal's colour: numbers, and a letter to end them.
                at += 2;
                while (at < raw.length() && raw.charAt(at) < '@') {
                    at++;
                }
            } else if (Character.isSpaceChar(each)) {
                text.append(' ');
            } else if (!Character.isISOControl(each) && Character.getType(each) != Character.FORMAT) {
                text.append(replacement(each));
            }
        }
        return text.toString();
    }

    private static String replacement(char each) {
        if (each == '\u2026') {
            return "...";
        }
        if ((each >= '\u2010' && each <= '\u2015') || each == '\u2212' || HORIZONTAL_LINES.indexOf(each) >= 0) {
            return "-";
        }
        if (VERTICAL_LINES.indexOf(each) >= 0) {
            return "|";
        }
        if (each >= '\u2500' && each <= '\u257f') {
            return "+";
        }
        if (DOTS.indexOf(each) >= 0) {
            return ".";
        }
        if (each >= '\u2018' && each <= '\u201f') {
            return each < '\u201c' ? "'" : "\"";
        }
        // Only the full-width forms: normalising everything would turn a footnote's raised 2 into a digit.
        String same = String.valueOf(each);
        return each >= '\uff01' && each <= '\uff5e' ? Normalizer.normalize(same, Normalizer.Form.NFKC) : same;
    }
}
