package org.whydoku.plugins.constraints;

import java.util.List;
import java.util.Optional;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** One with as many cells as digits is a house. */
@Extension
public final class ExtraRegion extends Kind {
    public ExtraRegion() {
        super(
                "extra-region",
                Text.of("extra region", "Zusatzregion"),
                Text.of(
                        "Digits do not repeat in a shaded region.",
                        "In einer gefärbten Region wiederholt sich keine Ziffer."),
                Placement.AREA);
    }

    @Override
    public void define(Clue clue, Definition definition) {
        List<Clue> regions = definition.clues().stream()
                .filter(other -> other.kind().equals(id()))
                .toList();
        List<String> colours =
                List.of("blue", "yellow", "green", "pink", "orange", "teal", "purple", "red", Figure.GREY);
        String colour = colours.get(Math.max(0, regions.indexOf(clue)) % colours.size());
        definition.distinct(clue.cells());
        for (Point centre : Point.along(definition.grid(), clue.cells())) {
            definition.draw(Figure.square(centre, 1, colour, Figure.NONE));
        }
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        return cells.length == grid.size() ? super.place(grid, digits, cells) : Optional.empty();
    }
}
