package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** The drawn rules of a geometry: as they are printed, and lit in a tone. Immutable. */
public final class ConstraintShapes {
    private final Geometry geometry;
    private final Cells cells;
    private final List<List<Shape>> printed = new ArrayList<>();

    ConstraintShapes(Geometry geometry, Cells cells) {
        this.geometry = geometry;
        this.cells = cells;
        Cages cages = new Cages(cells);
        boolean striped = needsStripes(geometry);
        for (Constraint constraint : geometry.constraints()) {
            int index = printed.size();
            printed.add(constraint.figures().stream()
                    .flatMap(figure -> (figure.form().equals(Figure.CAGE)
                                    ? cages.draw(figure)
                                    : Figures.of(figure, striped))
                            .stream())
                    .map(shape -> shape.with(shape.meaning().showing(index)))
                    .toList());
        }
    }

    static Stream<Figure> figures(Geometry geometry) {
        return geometry.constraints().stream().flatMap(constraint -> constraint.figures().stream());
    }

    /** Returns whether lines or areas differ by their colour, which grey print would lose. */
    static boolean needsStripes(Geometry geometry) {
        return figures(geometry)
                                .filter(Figures::isBroadLine)
                                .map(Figure::stroke)
                                .distinct()
                                .count()
                        > 1
                || figures(geometry)
                                .filter(Figures::isArea)
                                .map(Figure::fill)
                                .distinct()
                                .count()
                        > 1;
    }

    List<Shape> printed() {
        // Washes go over lines, which would else be lost in one of their own shade.
        return printed.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(shape -> shape.meaning().role().equals(Figures.WASH)))
                .toList();
    }

    /** Returns the cells that a constraint is drawn on, or that its clue outside the grid speaks of. */
    public int[] cellsOf(int index) {
        return geometry.constraints().get(index).clue().cells();
    }

    /** Returns what lights a constraint: a wash on its cells, and a glow around its figures. */
    public List<Shape> lit(int index, String tone) {
        return lit(index, cellsOf(index), tone, "rule-lit");
    }

    /** Returns the red on the constraints that the filled cells break. */
    public List<Shape> broken(Position position) {
        List<Shape> shapes = new ArrayList<>();
        for (int index : RuleState.broken(position)) {
            // A rule with no drawing, such as one on all neighbours, is shown only where it fails.
            int[] where = printed.get(index).isEmpty()
                    ? RuleState.culprits(geometry.constraints().get(index), position)
                    : cellsOf(index);
            shapes.addAll(lit(index, where, "bad", "rule-broken"));
        }
        return shapes;
    }

    private List<Shape> lit(int index, int[] washed, String tone, String role) {
        Ink ink = Ink.of(tone);
        Meaning glow = Meaning.of("glow").showing(index);
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Shape(
                cells.outline(washed, 0),
                Paint.filled(ink).faded(0.17),
                Layer.SHADE,
                Meaning.of(role).keyed(tone).showing(index)));
        for (Shape shape : printed.get(index)) {
            Paint paint = shape.paint();
            if (shape.meaning().role().endsWith(Figure.CAGE)) {
                shapes.add(new Shape(shape.form(), Markers.edge(tone, 3.6), Layer.EDGE, glow));
            } else if (shape.form() instanceof Text text) {
                Point middle = new Point(text.x(), text.y() - 0.36 * text.size());
                if (cells.at(middle) < 0) {
                    Circle spot = new Circle(middle.x(), middle.y(), 0.42 * CELL);
                    shapes.add(new Shape(spot, Paint.filled(ink).faded(0.35), Layer.SHADE, glow));
                }
            } else if (shape.layer() == Layer.CLUE && shape.form() instanceof Circle dot) {
                shapes.add(new Shape(
                        new Circle(dot.x(), dot.y(), dot.radius() + 3), Paint.stroked(ink, 4), Layer.EDGE, glow));
            } else if (shape.layer() == Layer.FIGURE && shape.meaning().role().startsWith("figure")) {
                double width = (paint.stroke() == null ? 0 : paint.width()) + 7;
                shapes.add(new Shape(shape.form(), Paint.stroked(ink, width), Layer.SHADE, glow));
            }
        }
        return shapes;
    }
}
