package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Scene.Bounds;
import org.whydoku.api.scene.Shape;

/** What every position of one geometry shares: where things lie, and the shapes of the empty grid. Immutable. */
public final class GridLayout {
    private static final double PADDING = 6;
    private static final double RIM = 4;

    final Geometry geometry;
    final Cells cells;
    private final Slots slots;
    private final int side;

    public GridLayout(Geometry geometry) {
        this.geometry = geometry;
        cells = new Cells(geometry.size());
        side = geometry.size() * CELL;
        slots = slots(geometry.size());
    }

    /** Returns the slots of a cell that has a place for each digit. */
    public Slots slots() {
        return slots;
    }

    /** Returns the slots of a cell that has places for only this many. */
    public Slots slots(int digits) {
        return Slots.of(digits, PADDING, PADDING, PADDING);
    }

    public Bounds bounds(boolean numbered) {
        double before = numbered ? numberRoom() : RIM;
        return new Bounds(-before, -before, before + side + RIM);
    }

    public List<Shape> shapes(boolean numbered) {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Shape(whole(), Paint.filled(Ink.PAPER), Layer.GROUND, Meaning.of("paper")));
        Pen walls = new Pen();
        for (int index = 0; index < geometry.houseCount(); index++) {
            House house = geometry.house(index);
            if (geometry.block(house.cells()[0]) == index) {
                walls.append(cells.outline(house.cells(), 0));
            } else {
                variant(house).ifPresent(shapes::add);
            }
        }
        Paint thick = Paint.stroked(Ink.of("thick"), 4);
        shapes.add(new Shape(thinLines(), Paint.stroked(Ink.of("thin"), 1.5), Layer.GRID, Meaning.of("thin-lines")));
        shapes.add(new Shape(walls.path(), thick, Layer.GRID, Meaning.of("thick-lines")));
        shapes.add(new Shape(whole(), thick, Layer.GRID, Meaning.of("thick-lines frame")));
        for (int line = 0; numbered && line < geometry.size(); line++) {
            shapes.add(number(line, new Point((line + 0.5) * CELL, -numberRoom() / 2)));
            shapes.add(number(line, new Point(-numberRoom() / 2, (line + 0.5) * CELL)));
        }
        return shapes;
    }

    Form.Path whole() {
        return new Pen().box(0, 0, side, side).path();
    }

    Point centre(int candidate) {
        return slots.centre(cells.centre(Candidate.cell(candidate)), Candidate.digit(candidate));
    }

    private Optional<Shape> variant(House house) {
        Meaning meaning = Meaning.of(house.kind());
        Ink accent = Ink.of("accent");
        return switch (house.kind()) {
            case House.DIAGONAL -> {
                int start = house.number() == 1 ? 0 : side;
                Form line = Pen.line(new Point(start, 0), new Point(side - start, side));
                yield Optional.of(new Shape(line, Paint.stroked(accent, 5).faded(0.28), Layer.FIGURE, meaning));
            }
            case House.WINDOW -> {
                Paint wash = Paint.filled(Ink.of("ink")).faded(0.09);
                yield Optional.of(new Shape(cells.outline(house.cells(), 0), wash, Layer.GROUND, meaning));
            }
            case House.REGION -> {
                Paint dashed = Paint.stroked(accent, 2).dashed(List.of(5.0, 6.0));
                yield Optional.of(new Shape(cells.outline(house.cells(), 4), dashed, Layer.FIGURE, meaning));
            }
            default -> Optional.empty();
        };
    }

    private Form thinLines() {
        Pen pen = new Pen();
        for (int at = CELL; at < side; at += CELL) {
            pen.move(new Point(at, 0)).line(new Point(at, side));
            pen.move(new Point(0, at)).line(new Point(side, at));
        }
        return pen.path();
    }

    private Shape number(int line, Point middle) {
        Text text = Stamps.centred(Integer.toString(line + 1), middle, numberRoom() * 0.56, false);
        return new Shape(text, Paint.filled(Ink.of("muted")), Layer.GRID, Meaning.of("axis"));
    }

    /** Grows with the grid, which is drawn smaller the more cells it has. */
    private double numberRoom() {
        return 10 + 2.6 * geometry.size();
    }
}
