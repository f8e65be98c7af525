package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.constraint.Figure;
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

    final Geometry geometry;
    final Cells cells;
    private final ConstraintShapes constraints;
    private final Padding padding;
    private final Slots slots;
    private final int side;

    /** How far the candidates keep from a cell's edges. */
    private record Padding(double sides, double top, double bottom) {}

    public GridLayout(Geometry geometry) {
        this.geometry = geometry;
        cells = new Cells(geometry.size());
        side = geometry.size() * CELL;
        constraints = new ConstraintShapes(geometry, cells);
        padding = padding(geometry);
        slots = Slots.of(geometry.size(), padding.sides(), padding.top(), padding.bottom());
    }

    public ConstraintShapes constraints() {
        return constraints;
    }

    /** Returns the slots of a cell that has a place for each digit. */
    public Slots slots() {
        return slots;
    }

    /** Returns the slots of a cell that has places for only this many. */
    public Slots slots(int digits) {
        return Slots.of(digits, padding.sides(), padding.top(), padding.bottom());
    }

    public Bounds bounds(boolean numbered) {
        Margins across = margins(true, numbered);
        Margins down = margins(false, numbered);
        double width = across.before() + side + across.after();
        double height = down.before() + side + down.after();
        double longer = Math.max(width, height);
        return new Bounds(-across.before() - (longer - width) / 2, -down.before() - (longer - height) / 2, longer);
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
        shapes.addAll(constraints.printed());
        double x = numberLine(true);
        double y = numberLine(false);
        for (int line = 0; numbered && line < geometry.size(); line++) {
            shapes.add(number(line, new Point((line + 0.5) * CELL, y)));
            shapes.add(number(line, new Point(x, (line + 0.5) * CELL)));
        }
        return shapes;
    }

    Form.Path whole() {
        return new Pen().box(0, 0, side, side).path();
    }

    Point centre(int candidate) {
        return slots.centre(cells.centre(Candidate.cell(candidate)), Candidate.digit(candidate));
    }

    /** Candidates give way to what is drawn on the edges: cages and their totals, dots, and circles on corners. */
    private static Padding padding(Geometry geometry) {
        double all = PADDING;
        double top = 0;
        for (Figure figure : ConstraintShapes.figures(geometry).toList()) {
            boolean inside =
                    new Cells(geometry.size()).at(Figures.points(figure).get(0)) >= 0;
            if (figure.form().equals(Figure.CAGE)) {
                all = Math.max(all, 10);
                top = figure.text().isEmpty() ? top : 25;
            } else if (figure.isOver() && inside) {
                all = Math.max(all, figure.size() > 0.45 ? 15 : 12);
            }
        }
        return new Padding(all, Math.max(all, top), all);
    }

    private Margins margins(boolean sideways, boolean numbered) {
        Margins clues = Margins.of(geometry, sideways);
        return numbered ? clues.with(numberRoom()) : clues;
    }

    /** Returns the x of the rows' numbers, or else the y of the columns'. */
    private double numberLine(boolean sideways) {
        Margins whole = margins(sideways, true);
        return margins(sideways, false).numbersGoAfter()
                ? side + whole.after() - numberRoom() / 2
                : numberRoom() / 2 - whole.before();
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
