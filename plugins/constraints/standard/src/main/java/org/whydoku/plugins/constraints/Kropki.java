package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A white dot gives a difference, 1 unless it says otherwise; a black dot a ratio, 2 unless it says otherwise. */
@Extension
public final class Kropki extends Kind {
    public Kropki() {
        super(
                "kropki",
                Text.of("dot", "Punkt"),
                Text.of(
                        "Digits across a white dot differ by 1, and across a black dot one is twice the other. A number in the dot gives another difference or ratio.",
                        "Ziffern an einem weißen Punkt unterscheiden sich um 1; an einem schwarzen ist eine das Doppelte der anderen. Eine Zahl im Punkt nennt eine andere Differenz oder ein anderes Verhältnis."),
                Placement.PAIR,
                Parameter.choice("dot", Text.of("dot", "Punkt"), "white", "black"),
                Parameter.optional("value", Text.of("difference or ratio", "Differenz oder Verhältnis")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        boolean black = isBlack(clue);
        int usual = black ? 2 : 1;
        int value = clue.number("value", usual);
        if (black) {
            definition
                    .name(Text.of("black dot", "schwarzer Punkt"))
                    .rule(Text.of(
                            "One digit is " + (value == 2 ? "twice" : value + " times") + " the other.",
                            "Eine Ziffer ist das " + value + "-Fache der anderen."))
                    .relate(cells[0], cells[1], (first, second) -> first == value * second || second == value * first);
        } else {
            definition
                    .name(Text.of("white dot", "weißer Punkt"))
                    .rule(Text.of(
                            "These digits differ by " + value + ".",
                            "Diese Ziffern unterscheiden sich um " + value + "."))
                    .relate(cells[0], cells[1], (first, second) -> Math.abs(first - second) == value);
        }
        Point middle = Point.of(definition.grid(), cells);
        definition.draw(
                Figure.circle(middle, value == usual ? 0.24 : 0.34, black ? Figure.BLACK : Figure.WHITE, Figure.INK)
                        .over());
        if (value != usual) {
            definition.draw(
                    Figure.text(middle, 0.26, Integer.toString(value)).filled(black ? Figure.WHITE : Figure.BLACK));
        }
    }

    static boolean isBlack(Clue clue) {
        return clue.text("dot").equals("black");
    }
}
