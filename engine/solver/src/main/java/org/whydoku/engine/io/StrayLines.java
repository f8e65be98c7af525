package org.whydoku.engine.io;

import java.util.ArrayList;
import java.util.List;

/**
 * Tells prose from bad lines among those that no format recognizes. A post may say anything around its puzzles, but a
 * line in the midst of a list of one-line puzzles was meant to be one.
 */
final class StrayLines {
    private static final int MAX_PENDING = 1000;
    private static final int MAX_SHOWN = 40;

    private final List<Entry.Refused> pending = new ArrayList<>();
    private String listFormat = "";
    private long lastOfList = -1;
    private long lastTitle = -1;
    private boolean titled;

    /** Notes a line that was passed over, and returns whether it is certainly a piece of a puzzle. */
    boolean pass(long line, String text) {
        boolean inList = line == lastOfList + 1;
        if (text.startsWith("#") || text.startsWith("//")) {
            lastOfList = inList ? line : lastOfList;
            return false;
        }
        if (inList && isCells(text)) {
            lastOfList = line;
            return true;
        }
        lastTitle = line;
        if (inList && !titled && !isProse(text) && pending.size() < MAX_PENDING) {
            lastOfList = line;
            pending.add(refusal(line, text));
        }
        return false;
    }

    /** Notes a record, and returns the lines before it that turn out to lie within a list. */
    List<Entry.Refused> record(long line, String format) {
        List<Entry.Refused> within = List.of();
        if (!pending.isEmpty()) {
            within = line == lastOfList + 1 && format.equals(listFormat) ? List.copyOf(pending) : within;
            pending.clear();
        }
        titled = within.isEmpty() && line == lastTitle + 1;
        lastOfList = line;
        listFormat = format;
        return within;
    }

    static Entry.Refused refusal(long line, String text) {
        String shown = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
        return new Entry.Refused(line, "'" + shown + "' is not a puzzle; if it is a comment, put # in front of it");
    }

    private static boolean isProse(String text) {
        return text.contains(": ") || ".:?!".indexOf(text.charAt(text.length() - 1)) >= 0 || consistsOf(text, "-=*_ ");
    }

    private static boolean isCells(String text) {
        return consistsOf(text, "0123456789.") && (text.contains("..") || text.contains("000"));
    }

    private static boolean consistsOf(String text, String characters) {
        for (int at = 0; at < text.length(); at++) {
            if (characters.indexOf(text.charAt(at)) < 0) {
                return false;
            }
        }
        return true;
    }
}
