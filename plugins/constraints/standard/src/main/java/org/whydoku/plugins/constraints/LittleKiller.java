package org.whydoku.plugins.constraints;

import java.util.Optional;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** The total of a diagonal, given outside the grid. */
@Extension
public final class LittleKiller extends Kind {
    public LittleKiller() {
        super(
                "little-killer",
                Text.of("little killer", "Diagonalsumme"),
                Text.of(
                        "A number with an arrow outside the grid is the total of that diagonal, on which digits may repeat.",
                        "Eine Zahl mit Pfeil außerhalb des Gitters ist die Summe dieser Diagonale, auf der sich Ziffern wiederholen dürfen."),
                Placement.DIAGONAL,
                Parameter.required("sum", Text.of("sum", "Summe"), "15"),
                Parameter.choice(
                        "beside",
                        Text.of("a corner cell's clue stands beside a", "der Hinweis einer Eckzelle steht neben einer"),
                        "column",
                        "row"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Geometry grid = definition.grid();
        int[] cells = clue.cells();
        int sum = clue.number("sum");
        Point first = Point.of(grid, cells[0]);
        Point label = cells.length > 1 ? Point.before(grid, cells) : besideCorner(first, clue.text("beside"));
        definition
                .name(Text.of(sum + " diagonal", sum + "er-Diagonale"))
                .rule(Text.of("This diagonal adds up to " + sum + ".", "Diese Diagonale ergibt " + sum + "."))
                .total(cells, sum)
                .draw(Figure.arrow(
                        new Point[] {label.towards(first, 0.36), label.towards(first, 0.66)}, 0.03, Figure.INK))
                .draw(Figure.text(label, 0.42, Integer.toString(sum)));
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        return withSumOf(cells, digits, cells);
    }

    private static Point besideCorner(Point corner, String beside) {
        int outward = beside.equals("row") ? -1 : 1;
        return corner.plus(corner.x() < 1 ? outward : -outward, corner.y() < 1 ? -outward : outward);
    }
}
