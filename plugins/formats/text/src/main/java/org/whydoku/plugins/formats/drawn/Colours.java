package org.whydoku.plugins.formats.drawn;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Figure;
import org.whydoku.plugins.formats.common.Texts;

/** Names colours as the rules of a puzzle do. */
public final class Colours {
    public static final String NONE = "none";
    public static final String WHITE = "white";
    public static final String GREY = "grey";
    public static final String BLACK = "black";

    private static final String OTHER = "coloured";
    private static final List<String> HUES =
            List.of("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "red");
    private static final List<Integer> HUE_ENDS = List.of(12, 45, 70, 160, 188, 250, 292, 345, 361);
    private static final Map<String, String> SYNONYMS = Map.of(
            GREY,
            "gr[ae]y",
            "purple",
            "purple|pink|violet|magenta|lavender",
            "pink",
            "pink|purple|magenta",
            "orange",
            "orange|peach|brown",
            "teal",
            "teal|turquoise|cyan|blue",
            "yellow",
            "yellow|gold");

    private Colours() {}

    /** Returns the name of a line's colour. One that is not stated is the program's usual grey. */
    public static String ofLine(String css) {
        return css.isBlank() ? GREY : name(css);
    }

    /** Returns the name of a CSS colour, whose # may be missing. */
    public static String name(String css) {
        String text = css.strip().toLowerCase(Locale.ROOT);
        int[] rgba = channels(text);
        if (rgba.length < 3) {
            return ofWord(text);
        }
        if (rgba.length > 3 && rgba[3] == 0) {
            return NONE;
        }
        int most = Math.max(rgba[0], Math.max(rgba[1], rgba[2]));
        int span = most - Math.min(rgba[0], Math.min(rgba[1], rgba[2]));
        if (span < 16) {
            boolean pale = rgba.length > 3 && rgba[3] < 160;
            return most > 245 ? WHITE : most < 64 && !pale ? BLACK : GREY;
        }
        double sixths = most == rgba[0]
                ? (rgba[1] - rgba[2]) / (double) span
                : most == rgba[1] ? 2 + (rgba[2] - rgba[0]) / (double) span : 4 + (rgba[0] - rgba[1]) / (double) span;
        double hue = (60 * sixths + 360) % 360;
        return HUES.get((int) HUE_ENDS.stream().filter(end -> end <= hue).count());
    }

    /** Returns the CSS colour in which other programs are to paint a figure's colour. */
    public static String css(String name) {
        return switch (name) {
            case Figure.NONE -> "#FFFFFF00";
            case Figure.PAPER -> "#FFFFFF";
            case Figure.INK -> "#000000";
            case "red" -> "#F09A9A";
            case "orange" -> "#FFC080";
            case "yellow" -> "#EEDD66";
            case "green" -> "#70E070";
            case "teal" -> "#60D0C8";
            case "blue" -> "#80BFFF";
            case "purple" -> "#C9A0F0";
            case "pink" -> "#F8A0D8";
            default -> "#CFCFCF";
        };
    }

    /** Returns a regular expression for the words by which setters call a colour. */
    static String words(String name) {
        return SYNONYMS.getOrDefault(name, name);
    }

    /** What is drawn in a colour that is not known is still there, and may be a rule. */
    private static String ofWord(String word) {
        if (List.of("", NONE, "transparent").contains(word)) {
            return NONE;
        }
        String british = word.replace("gray", GREY);
        return Stream.concat(Stream.of(WHITE, GREY, BLACK), HUES.stream())
                .filter(british::endsWith)
                .findFirst()
                .orElse(OTHER);
    }

    private static int[] channels(String css) {
        if (css.startsWith("rgb")) {
            List<String> parts = Texts.words(css, "rgba(), ");
            return IntStream.range(0, parts.size())
                    .map(index -> index < 3
                            ? Texts.number(parts.get(index))
                            : parts.get(index).equals("0") ? 0 : 255)
                    .toArray();
        }
        String hex = css.startsWith("#") ? css.substring(1) : css;
        // SudokuPad's compact form has one digit for black and for white.
        String digits =
                hex.length() == 1 ? hex.repeat(6) : hex.length() <= 4 ? hex.replaceAll("[0-9a-f]", "$0$0") : hex;
        if (digits.length() % 2 != 0 || !Texts.consistsOf(digits, "0123456789abcdef")) {
            return new int[0];
        }
        return IntStream.range(0, digits.length() / 2)
                .map(index -> HexFormat.fromHexDigits(digits, 2 * index, 2 * index + 2))
                .toArray();
    }
}
