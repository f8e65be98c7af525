package org.whydoku.plugins.visual.pdf;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a page and its margins, in points.
 *
 * @param gutter what the binding takes from the inner side, beyond the margin
 */
record Paper(double width, double height, double margin, double gutter) {
    static final double MM = 72 / 25.4;

    private static final String NUMBER = "([0-9]{1,4}(?:[.,][0-9]{1,3})?)";
    private static final Pattern SIZE = Pattern.compile(NUMBER + "[x×]" + NUMBER + "(mm|cm|in|pt)?");
    private static final Pattern LENGTH = Pattern.compile(NUMBER + "(mm|cm|in|pt)?");
    private static final Map<String, String> NAMED = Map.of(
            "a3",
            "297x420mm",
            "a4",
            "210x297mm",
            "a5",
            "148x210mm",
            "a6",
            "105x148mm",
            "b5",
            "176x250mm",
            "letter",
            "8.5x11in",
            "legal",
            "8.5x14in");
    private static final double LEAST_ROOM = 60 * MM;
    private static final double LONGEST_SIDE = 1200 * MM;
    /** No page is this many inches wide, or this few millimetres. */
    private static final double MOST_INCHES = 48;

    /** Reads the options {@code paper}, {@code margin} and {@code gutter}. */
    static Paper of(Map<String, String> options, double usualGutter) {
        String name = options.getOrDefault("paper", "a4");
        Matcher size = SIZE.matcher(NAMED.getOrDefault(plain(name), plain(name)));
        if (!size.matches()) {
            throw new IllegalArgumentException(
                    "the option paper must be a3, a4, a5, a6, b5, letter, legal, or a size such "
                            + "as 6x9in or 170x240mm, not '" + name + "'");
        }
        String unit = size.group(3) != null ? size.group(3) : points(size.group(1), "pt") <= MOST_INCHES ? "in" : "mm";
        double width = points(size.group(1), unit);
        double height = points(size.group(2), unit);
        Paper paper = new Paper(
                width,
                height,
                length(options, "margin", Math.min(46, 0.088 * width)),
                length(options, "gutter", usualGutter));
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException("the paper '" + name + "' is longer than 1200 mm");
        }
        if (Math.min(paper.textWidth(), height - 2 * paper.margin()) < LEAST_ROOM) {
            throw new IllegalArgumentException(
                    "the paper '" + name + "' leaves less than 60 mm within its margins and gutter");
        }
        return paper;
    }

    double textWidth() {
        return width - 2 * margin - gutter;
    }

    /** An odd page is bound on its left. */
    double left(int page) {
        return margin + (page % 2 == 1 ? gutter : 0);
    }

    private static double length(Map<String, String> options, String name, double usual) {
        String value = options.get(name);
        if (value == null) {
            return usual;
        }
        Matcher length = LENGTH.matcher(plain(value));
        if (!length.matches() || (length.group(2) == null && points(length.group(1), "pt") != 0)) {
            throw new IllegalArgumentException(
                    "the option " + name + " must be a length such as 15mm or 0.5in, not '" + value + "'");
        }
        return points(length.group(1), Objects.requireNonNullElse(length.group(2), "pt"));
    }

    private static String plain(String value) {
        return value.toLowerCase(Locale.ROOT).replace(" ", "");
    }

    private static double points(String number, String unit) {
        double factor = switch (unit) {
            case "mm" -> MM;
            case "cm" -> 10 * MM;
            case "in" -> 72;
            default -> 1;
        };
        return Double.parseDouble(number.replace(',', '.')) * factor;
    }
}
