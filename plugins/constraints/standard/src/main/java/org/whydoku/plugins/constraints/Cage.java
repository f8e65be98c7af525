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

/** A killer cage. One without a sum, or with the sum 0, only forbids repeats. */
@Extension
public final class Cage extends Kind {
    public Cage() {
        super(
                "cage",
                Text.of("cage", "Käfig"),
                Text.of(
                        "Digits in a cage do not repeat, and add up to the number in its corner, if there is one.",
                        "In einem Käfig wiederholt sich keine Ziffer, und ihre Summe ist die Zahl in seiner Ecke, falls dort eine steht."),
                Placement.AREA,
                Parameter.optional("sum", Text.of("sum", "Summe")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        int sum = clue.number("sum", 0);
        if (sum == 0) {
            definition
                    .rule(Text.of("These digits differ.", "Diese Ziffern sind verschieden."))
                    .distinct(cells);
        } else {
            definition
                    .name(Text.of(sum + " cage", sum + "er-Käfig"))
                    .rule(Text.of(
                            "These digits differ, and add up to " + sum + ".",
                            "Diese Ziffern sind verschieden und ergeben zusammen " + sum + "."))
                    .distinct(cells);
            int least = cells.length * (cells.length + 1) / 2;
            int most = cells.length * (definition.grid().size() + 1) - least;
            if (sum < least || sum > most) {
                throw new IllegalArgumentException(
                        "cannot be filled: " + cells.length + " different digits make from " + least + " to " + most);
            }
            definition.total(cells, sum);
        }
        definition.draw(Figure.cage(Point.along(definition.grid(), cells), sum == 0 ? "" : Integer.toString(sum)));
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        // A cage with every digit would state a sum that goes without saying.
        return super.place(grid, digits, cells)
                .filter(bare -> cells.length < grid.size())
                .flatMap(bare -> withSumOf(cells, digits, cells));
    }
}
