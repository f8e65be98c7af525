package org.whydoku.app.web.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Marks;
import org.whydoku.api.scene.Shape;
import org.whydoku.engine.scene.GridLayout;
import org.whydoku.engine.scene.MarkShapes;
import org.whydoku.game.Mark;

/**
 * The player's marks as shapes. Colours on candidates are left to the stamps, since those may be packed.
 *
 * @param shapes for a board that shows the candidates
 * @param bareShapes for one that does not
 */
public record MarkShapesView(List<ShapeView> shapes, List<ShapeView> bareShapes) {

    public static MarkShapesView of(Position position, Marks marks) {
        GridLayout grid = new GridLayout(position.geometry());
        List<Shape> beside = MarkShapes.of(grid, position, marks, true).stream()
                .filter(shape -> shape.meaning().digit() == 0)
                .toList();
        return new MarkShapesView(ShapeView.of(beside), ShapeView.of(MarkShapes.of(grid, position, marks, false)));
    }

    static MarkShapesView of(Position position, List<Mark> marks) {
        Map<Integer, Integer> colours = new HashMap<>();
        Map<Integer, Integer> corners = new HashMap<>();
        Map<Integer, Integer> centres = new HashMap<>();
        for (Mark mark : marks) {
            if (mark.paints()) {
                colours.put(Candidate.of(mark.cell(), mark.digit()), mark.color());
            } else {
                (mark.color() == Mark.CENTRE ? centres : corners)
                        .merge(mark.cell(), Digits.of(mark.digit()), (some, more) -> some | more);
            }
        }
        return of(position, new Marks(colours, corners, centres));
    }
}
