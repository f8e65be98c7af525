package org.whydoku.api.constraint;

import java.util.List;

/**
 * One plain shape of a constraint's drawing. Lengths are in cells. Immutable. Later versions may add forms.
 *
 * <p>Colours are named, so that whoever draws can fit them to a dark page or to grey print: {@link #INK}, {@link #PAPER},
 * {@link #GREY}, {@link #NONE}, and {@code red}, {@code orange}, {@code yellow}, {@code green}, {@code teal}, {@code
 * blue}, {@code purple} and {@code pink}. All but ink are pale enough for digits to be read over them. Any other name is
 * drawn as grey.
 */
public final class Figure {
    /** The form of {@link #cage}. */
    public static final String CAGE = "cage";
    /** The form of {@link #line}. */
    public static final String LINE = "line";
    /** The form of {@link #arrow}. */
    public static final String ARROW = "arrow";
    /** The form of {@link #circle}. */
    public static final String CIRCLE = "circle";
    /** The form of {@link #polygon} and {@link #square}. */
    public static final String POLYGON = "polygon";
    /** The form of {@link #text(Point, double, String)}. */
    public static final String TEXT = "text";

    /** The colour of the clues. */
    public static final String INK = "ink";
    /** The colour of an empty cell. */
    public static final String PAPER = "paper";
    /** Black also on a dark page, for a mark whose rule names that colour. */
    public static final String BLACK = "black";
    /** White also on a dark page. */
    public static final String WHITE = "white";
    /** The colour of a thermometer. */
    public static final String GREY = "grey";
    /** No colour: nothing is painted. */
    public static final String NONE = "none";

    private static final double FARTHEST = 30;

    private final String form;
    private final List<Point> points;
    private final double size;
    private final String stroke;
    private final String fill;
    private final String text;
    private final boolean over;

    private Figure(
            String form, List<Point> points, double size, String stroke, String fill, String text, boolean over) {
        boolean near = !points.isEmpty() && size >= 0 && size <= FARTHEST;
        for (Point point : points) {
            near &= point.x() >= -3 && point.x() <= FARTHEST && point.y() >= -3 && point.y() <= FARTHEST;
        }
        if (!near) {
            throw new IllegalArgumentException("is drawn nowhere, or far off the grid");
        }
        this.form = form;
        this.points = points;
        this.size = size;
        this.stroke = stroke;
        this.fill = fill;
        this.text = text;
        this.over = over;
    }

    /** Returns a figure of any form, as it was stored. */
    public static Figure of(String form, List<Point> points, double size, String stroke, String fill, String text) {
        return new Figure(form, List.copyOf(points), size, stroke, fill, text, false);
    }

    /** Returns a dashed outline just inside the cells with these centres, with a label at the top left. */
    public static Figure cage(Point[] centres, String label) {
        return of(CAGE, List.of(centres), 0, INK, NONE, label);
    }

    /** Returns a line with round ends and joints. */
    public static Figure line(Point[] points, double width, String colour) {
        return of(LINE, List.of(points), width, colour, NONE, "");
    }

    /** Returns a line with an arrowhead at its last point. */
    public static Figure arrow(Point[] points, double width, String colour) {
        return of(ARROW, List.of(points), width, colour, NONE, "");
    }

    /** Returns a circle with a thin outline. */
    public static Figure circle(Point centre, double diameter, String fill, String outline) {
        return of(CIRCLE, List.of(centre), diameter, outline, fill, "");
    }

    /** Returns a closed shape with a thin outline. */
    public static Figure polygon(Point[] corners, String fill, String outline) {
        return of(POLYGON, List.of(corners), 0, outline, fill, "");
    }

    /** Returns an upright square. */
    public static Figure square(Point centre, double side, String fill, String outline) {
        double half = side / 2;
        Point[] corners = {
            centre.plus(-half, -half), centre.plus(half, -half), centre.plus(half, half), centre.plus(-half, half)
        };
        return polygon(corners, fill, outline);
    }

    /** Returns centred text in ink, with a font of this size. It is drawn {@link #over} the grid. */
    public static Figure text(Point centre, double size, String text) {
        return of(TEXT, List.of(centre), size, NONE, INK, text).over();
    }

    /** Returns the words of a text, or the label of a cage: plain text, which must be escaped. */
    public String text() {
        return text;
    }

    /** Returns a copy that is drawn over the grid's lines, as a dot on an edge is, and not under them. */
    public Figure over() {
        return new Figure(form, points, size, stroke, fill, text, true);
    }

    /** Returns a copy with another colour for its line or outline. */
    public Figure stroked(String colour) {
        return new Figure(form, points, size, colour, fill, text, over);
    }

    /** Returns a copy with another colour for its inside or its letters. */
    public Figure filled(String colour) {
        return new Figure(form, points, size, stroke, colour, text, over);
    }

    /** Returns one of the form constants of this class. */
    public String form() {
        return form;
    }

    /** Returns the points of a line, the corners of a polygon, the cell centres of a cage, or else the one centre. */
    public List<Point> points() {
        return points;
    }

    /** Returns the width of a line, the diameter of a circle, or the font size of a text. */
    public double size() {
        return size;
    }

    /** Returns the colour of the line or outline. */
    public String stroke() {
        return stroke;
    }

    /** Returns the colour of the inside or the letters. */
    public String fill() {
        return fill;
    }

    /** Returns whether it is drawn over the grid's lines. */
    public boolean isOver() {
        return over;
    }
}
