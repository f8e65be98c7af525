package org.whydoku.plugins.constraints;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** The ends differ by half the size, rounded down, unless the clue gives a difference. */
@Extension
public final class Lockout extends Kind {
    public Lockout() {
        super(
                "lockout",
                Text.of("lockout line", "Sperrlinie"),
                Text.of(
                        "The two diamonds of a line differ by at least 4 on a 9x9 grid, and the digits on the line lie outside their range.",
                        "Die beiden Rauten einer Linie unterscheiden sich in einem 9x9-Gitter um mindestens 4, und die Ziffern auf der Linie liegen außerhalb ihrer Spanne."),
                Placement.LINE,
                Parameter.optional("difference", Text.of("least difference", "kleinste Differenz")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int least = clue.number("difference", definition.grid().size() / 2);
        Point[] points = Point.along(definition.grid(), clue.cells());
        String start = definition.grid().cellName(clue.cells()[0]);
        definition
                .rule(Text.of(
                        "The diamonds differ by at least " + least + ", and the other digits lie outside their range.",
                        "Die Rauten unterscheiden sich um mindestens " + least
                                + ", und die anderen Ziffern liegen außerhalb ihrer Spanne."))
                .generalRule(Text.of(
                        "The two diamonds of " + (clue.has("difference") ? "the line from " + start : "a line")
                                + " differ by at least " + least
                                + ", and the digits on the line lie outside their range.",
                        "Die beiden Rauten " + (clue.has("difference") ? "der Linie ab " + start : "einer Linie")
                                + " unterscheiden sich um mindestens " + least
                                + ", und die Ziffern auf der Linie liegen außerhalb ihrer Spanne."))
                .require(Lines.endsFirst(clue.cells()), new Ends(least, /* inside= */ false))
                .draw(Figure.line(points, 0.08, "blue"));
        for (Point end : List.of(points[0], points[points.length - 1])) {
            Point[] corners = {end.plus(0, -0.45), end.plus(0.45, 0), end.plus(0, 0.45), end.plus(-0.45, 0)};
            definition.draw(Figure.polygon(corners, Figure.PAPER, "blue"));
        }
    }
}
