package org.whydoku.plugins.formats.common;

import org.whydoku.api.format.Puzzle;
import org.whydoku.api.rating.Rating;

/** Sudoku Explainer's rating, which lists carry as {@code ED=7.2/1.2/1.2} or as the first number alone. */
public final class Levels {
    private static final String NUMBER = "0123456789.";

    private Levels() {}

    /** Returns the puzzle's computed rating in words, or else the level that its file stated. */
    public static String of(Puzzle puzzle) {
        Rating rating = puzzle.rating();
        return rating == null ? puzzle.detail(Puzzle.LEVEL) : rating.text();
    }

    /** Returns the {@code ED=} and its three numbers that stand in a text, or "". */
    public static String serate(String text) {
        int start = text.indexOf("ED=");
        if (start < 0) {
            return "";
        }
        String rating = text.substring(start, Texts.endOfRun(text, start + 3, NUMBER + "/"));
        return Texts.words(rating.substring(3), "/").size() == 3 ? rating : "";
    }

    /** Returns the rating of the hardest step, as in "7.2", or "" if the level is not on that scale. */
    public static String hardest(String level) {
        String rating = serate(level);
        String number = rating.isEmpty() ? level : rating.substring(3, rating.indexOf('/'));
        int point = number.length() - 2;
        return (point == 1 || point == 2)
                        && number.indexOf('.') == point
                        && Texts.count(number, "0123456789") == point + 1
                ? number
                : "";
    }
}
