package org.whydoku.plugins.constraints;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** The cells are the bulb and then the shaft. A bulb of several cells is a pill, and reads as one decimal number. A bulb
 * with several shafts is one clue for each. */
@Extension
public final class Arrow extends Kind {
    public Arrow() {
        super(
                "arrow",
                Text.of("arrow", "Pfeil"),
                Text.of(
                        "Digits on an arrow add up to the number in its circle, and may repeat.",
                        "Die Ziffern auf einem Pfeil ergeben die Zahl in seinem Kreis und dürfen sich wiederholen."),
                Placement.LINE,
                Parameter.optional("bulb", Text.of("cells in the bulb", "Zellen im Kreis")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        int bulb = clue.number("bulb", 1);
        if (bulb < 1 || bulb > 3 || bulb >= cells.length) {
            throw new IllegalArgumentException("needs a bulb of 1 to 3 cells, and a shaft");
        }
        int[] weights = new int[cells.length];
        Arrays.setAll(weights, index -> index < bulb ? -(int) Math.pow(10, bulb - 1 - index) : 1);
        definition.total(cells, weights, 0);
        draw(definition, Point.along(definition.grid(), cells), bulb);
    }

    private static void draw(Definition definition, Point[] points, int bulb) {
        Point start = points[0];
        for (Point point : Arrays.copyOf(points, bulb)) {
            start = distance(point, points[bulb]) < distance(start, points[bulb]) ? point : start;
        }
        Point[] shaft = Arrays.copyOfRange(points, bulb - 1, points.length);
        shaft[0] = start.towards(shaft[1], 0.39);
        shaft[shaft.length - 1] = shaft[shaft.length - 1].towards(shaft[shaft.length - 2], -0.15);
        definition.draw(Figure.arrow(shaft, 0.06, Figure.GREY));
        if (bulb == 1) {
            definition.draw(Figure.circle(start, 0.78, Figure.PAPER, Figure.GREY));
        } else {
            definition.draw(Figure.line(Arrays.copyOf(points, bulb), 0.82, Figure.GREY));
            definition.draw(Figure.line(Arrays.copyOf(points, bulb), 0.72, Figure.PAPER));
        }
    }

    private static double distance(Point first, Point second) {
        return Math.hypot(first.x() - second.x(), first.y() - second.y());
    }
}
