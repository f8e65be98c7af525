package org.whydoku.plugins.constraints;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** A line that folds in the middle. */
@Extension
public final class Zipper extends Kind {
    public Zipper() {
        super(
                "zipper",
                Text.of("zipper", "Reißverschluss"),
                Text.of(
                        "On a lilac line, two digits equally far from the middle always have the same total. A middle cell holds that total.",
                        "Auf einer lila Linie haben je zwei gleich weit von der Mitte entfernte Ziffern dieselbe Summe. Eine mittlere Zelle enthält diese Summe."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        if (Lines.isLoop(cells)) {
            throw new IllegalArgumentException("cannot be a loop, which has no middle");
        }
        List<int[]> pieces = new ArrayList<>();
        for (int first = 0, last = cells.length - 1; first <= last; first++, last--) {
            pieces.add(0, first == last ? new int[] {cells[first]} : new int[] {cells[first], cells[last]});
        }
        EqualTotals.require(definition, pieces);
        Point middle = Point.of(definition.grid(), pieces.get(0));
        definition.draw(Figure.line(Point.along(definition.grid(), cells), 0.12, "purple"));
        definition.draw(Figure.circle(middle, 0.4, "purple", Figure.NONE));
    }
}
