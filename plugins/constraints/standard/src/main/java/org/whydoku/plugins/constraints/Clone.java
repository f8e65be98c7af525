package org.whydoku.plugins.constraints;

import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;

/** The first half of the cells is copied to the second. */
@Extension
public final class Clone extends Kind {
    public Clone() {
        super(
                "clone",
                Text.of("clone", "Klon"),
                Text.of(
                        "Two shaded areas of the same shape hold the same digits in the same places.",
                        "Zwei gefärbte Flächen gleicher Form enthalten dieselben Ziffern an denselben Stellen."),
                Placement.TWO_AREAS);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        int[] cells = clue.cells();
        for (int index = 0; index < cells.length / 2; index++) {
            definition.total(new int[] {cells[index], cells[index + cells.length / 2]}, new int[] {1, -1}, 0);
        }
        List<Clue> clones = definition.clues().stream()
                .filter(other -> other.kind().equals(id()))
                .toList();
        List<String> colours = List.of(Figure.GREY, "yellow", "teal", "pink", "green", "blue", "orange", "purple");
        String colour = colours.get(Math.max(0, clones.indexOf(clue)) % colours.size());
        for (Point centre : Point.along(definition.grid(), cells)) {
            definition.draw(Figure.square(centre, 1, colour, Figure.NONE));
        }
    }
}
