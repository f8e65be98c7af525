package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.grid.InvalidPuzzleException;

/** What a program draws on a grid without saying what it means. Lengths are in cells, and colours are names. */
public final class Sketch {
    private static final int MOST_SHAPES = 3000;
    private static final int MOST_POINTS = 1000;

    final List<Stroke> strokes = new ArrayList<>();
    final List<Mark> marks = new ArrayList<>();
    final List<Cage> cages = new ArrayList<>();
    private int others;

    public enum Form {
        ROUND,
        SQUARE,
        DIAMOND,
        /** Nothing but its text. */
        BARE
    }

    /** The width, in the program's own unit, only tells lines of one colour apart. */
    public record Stroke(List<Point> points, String colour, double width, boolean arrow) {
        public Stroke(List<Point> points, String colour, boolean arrow) {
            this(points, colour, 0, arrow);
        }
    }

    /** A shape, a text, or a text in a shape. The angle is in degrees, clockwise. */
    public record Mark(Point centre, Form form, double width, double height, String fill, String text, double angle) {
        public static Mark ofText(Point centre, String text) {
            return new Mark(centre, Form.BARE, 0, 0, Colours.NONE, text.strip(), 0);
        }

        public static Mark ofShape(Point centre, Form form, double side, String fill) {
            return new Mark(centre, form, side, side, fill, "", 0);
        }

        boolean isHollow() {
            return fill.equals(Colours.WHITE) || fill.equals(Colours.NONE);
        }

        Mark withText(String other) {
            return new Mark(centre, form, width, height, fill, other, angle);
        }
    }

    record Cage(List<Integer> cells, String label, boolean mayRepeat) {}

    public void add(Stroke stroke) {
        if (stroke.points().size() > MOST_POINTS) {
            addOther();
        } else if (!stroke.colour().equals(Colours.NONE) && !stroke.colour().equals(Colours.WHITE)) {
            strokes.add(stroke);
        }
        checkLimit();
    }

    public void add(Mark mark) {
        if (mark.form() != Form.BARE || !mark.text().isEmpty()) {
            marks.add(mark);
        }
        checkLimit();
    }

    public void addCage(List<Integer> cells, String label, boolean mayRepeat) {
        cages.add(new Cage(cells, label.strip(), mayRepeat));
        checkLimit();
    }

    /** Counts a drawing that is like none of these. */
    public void addOther() {
        others++;
    }

    int others() {
        return others;
    }

    private void checkLimit() {
        if (strokes.size() + marks.size() + cages.size() > MOST_SHAPES) {
            throw new InvalidPuzzleException("the puzzle has more than the limit of " + MOST_SHAPES + " drawings");
        }
    }
}
