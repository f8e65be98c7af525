package org.whydoku.plugins.text;

import org.whydoku.api.strategy.Level;

/** A terminal's colours, from the sixteen that follow the user's theme. */
final class Ansi {
    static final String BOLD = "1";
    static final String DIM = "2";
    static final String ITALIC = "3";
    static final String REMOVED = "1;9;31";
    static final String PLACED = "1;7;32";
    private static final char ESCAPE = '\u001b';

    private Ansi() {}

    static String paint(String style, String text) {
        return style.isEmpty() || text.isEmpty() ? text : ESCAPE + "[" + style + "m" + text + ESCAPE + "[0m";
    }

    static String ofLevel(Level level) {
        return switch (level) {
            case EASY -> "1;32";
            case MEDIUM -> "1;36";
            case HARD -> "1;33";
            case VERY_HARD -> "1;35";
            case EXTREME -> "1;31";
        };
    }

    static String ofTone(String tone) {
        return switch (tone) {
            case "role2", "role6", "off" -> "1;34";
            case "role3", "assumed" -> "1;33";
            case "role4", "conflict" -> "1;35";
            case "role5" -> "1;36";
            default -> "1;32";
        };
    }

    /** Returns how many columns a text takes, its colours aside. */
    static int width(String text) {
        int width = 0;
        boolean inCode = false;
        for (int index = 0; index < text.length(); index++) {
            inCode |= text.charAt(index) == ESCAPE;
            width += inCode ? 0 : 1;
            inCode &= text.charAt(index) != 'm';
        }
        return width;
    }
}
