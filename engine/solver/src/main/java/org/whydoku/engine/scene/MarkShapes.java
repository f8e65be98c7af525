package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Marks;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** A player's colours, corner marks and centre marks. */
public final class MarkShapes {
    /** The slots of a 3x3 grid in the order in which corner marks fill them: the corners, then the sides. */
    private static final int[] CORNER_ORDER = {1, 3, 7, 9, 2, 8, 4, 6};
    /** The width of a digit, as a share of the font's size. */
    private static final double DIGIT_WIDTH = 0.6;

    private final GridLayout grid;
    private final Position position;
    private final List<Shape> shapes = new ArrayList<>();

    private MarkShapes(GridLayout grid, Position position) {
        this.grid = grid;
        this.position = position;
    }

    /** Beside {@code candidates}, corner marks are a tag on the cell; without them they stand inside it. */
    public static List<Shape> of(GridLayout grid, Position position, Marks marks, boolean candidates) {
        MarkShapes drawn = new MarkShapes(grid, position);
        new TreeMap<>(marks.colours()).forEach((place, colour) -> drawn.colour(place, colour, candidates));
        for (int cell = 0; cell < grid.geometry.cellCount(); cell++) {
            int corners = position.value(cell) == 0 ? marks.corners().getOrDefault(cell, 0) : 0;
            int centres = position.value(cell) == 0 ? marks.centres().getOrDefault(cell, 0) : 0;
            if (!candidates) {
                drawn.corners(cell, corners);
                drawn.centre(cell, centres);
            } else if (corners != 0) {
                drawn.tag(cell, Digits.text(corners));
            }
        }
        return drawn.shapes;
    }

    private void colour(int place, int colour, boolean candidates) {
        int cell = Candidate.cell(place);
        int digit = Candidate.digit(place);
        if (digit == 0) {
            shapes.add(Stamps.set(Stamps.paintedCell(colour), grid.cells.centre(cell), cell, 0));
        } else if (candidates && position.value(cell) == 0 && Digits.has(position.candidates(cell), digit)) {
            Shape disc = Stamps.paintedCandidate(colour, grid.slots().radius());
            shapes.add(Stamps.set(disc, grid.centre(place), cell, digit));
        }
    }

    private void corners(int cell, int mask) {
        int[] digits = Digits.toArray(mask);
        boolean fit = digits.length <= CORNER_ORDER.length;
        Slots slots = grid.slots(fit ? 9 : digits.length);
        for (int index = 0; index < digits.length; index++) {
            Point place = slots.centre(grid.cells.centre(cell), fit ? CORNER_ORDER[index] : index + 1);
            add(
                    Stamps.text(
                            Stamps.symbol(digits[index]), place, slots.radius() * 1.6, false, "accent", "corner-mark"),
                    cell);
        }
    }

    private void centre(int cell, int mask) {
        if (mask != 0) {
            Slots slots = grid.slots(9);
            String text = Digits.text(mask);
            double size = Math.min(slots.radius() * 1.9, 3 * slots.width() / (DIGIT_WIDTH * text.length()));
            add(
                    Stamps.text(text, slots.centre(grid.cells.centre(cell), 5), size, false, "accent", "centre-mark"),
                    cell);
        }
    }

    /** Sits on the cell's top edge, clear of its candidates. */
    private void tag(int cell, String text) {
        double size = Math.min(17, 140.0 / text.length());
        double half = Math.max(0, DIGIT_WIDTH * size * text.length() - 10) / 2;
        Point middle = grid.cells.centre(cell).moved(half - 39, -48);
        Form bar = Pen.line(middle.moved(-half, 0), middle.moved(half, 0));
        add(new Shape(bar, Paint.stroked(Ink.of("accent"), 20), Layer.OUTLINE, Meaning.of("corner-tag")), cell);
        Text digits = Stamps.centred(text, middle, size, true);
        add(new Shape(digits, Paint.filled(Ink.PAPER), Layer.OUTLINE, Meaning.of("corner-note")), cell);
    }

    private void add(Shape shape, int cell) {
        shapes.add(shape.with(shape.meaning().at(cell, 0)));
    }
}
