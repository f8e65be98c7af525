package org.whydoku.plugins.constraints;

import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Text;

/** Each two cells equally far from the ends are equal. */
@Extension
public final class Palindrome extends Kind {
    public Palindrome() {
        super(
                "palindrome",
                Text.of("palindrome", "Palindrom"),
                Text.of(
                        "A grey line reads the same from both ends.",
                        "Eine graue Linie liest sich von beiden Enden gleich."),
                Placement.LINE);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        for (int first = 0, last = cells.length - 1; first < last; first++, last--) {
            definition.total(new int[] {cells[first], cells[last]}, new int[] {1, -1}, 0);
        }
        definition.draw(Lines.figure(definition.grid(), cells, Figure.GREY));
    }
}
