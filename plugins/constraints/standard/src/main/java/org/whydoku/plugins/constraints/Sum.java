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

/** A cage in which digits may repeat. */
@Extension
public final class Sum extends Kind {
    public Sum() {
        super(
                "sum",
                Text.of("sum", "Summe"),
                Text.of(
                        "Digits in a blue cage add up to the number in its corner, and may repeat.",
                        "Die Ziffern in einem blauen Käfig ergeben die Zahl in seiner Ecke und dürfen sich wiederholen."),
                Placement.AREA,
                Parameter.required("sum", Text.of("sum", "Summe"), "10"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int sum = clue.number("sum");
        definition
                .name(Text.of("sum of " + sum, "Summe " + sum))
                .rule(Text.of(
                        "These digits add up to " + sum + ", and may repeat.",
                        "Diese Ziffern ergeben zusammen " + sum + " und dürfen sich wiederholen."))
                .total(clue.cells(), sum)
                .draw(Figure.cage(Point.along(definition.grid(), clue.cells()), Integer.toString(sum))
                        .stroked("blue"));
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        return withSumOf(cells, digits, cells);
    }
}
