package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Shape;

/** The digits and candidates of a position. */
final class DigitShapes {
    private DigitShapes() {}

    /** {@code shown} says which candidates to draw. */
    static List<Shape> of(GridLayout grid, Position position, IntPredicate shown) {
        List<Shape> shapes = new ArrayList<>();
        for (int cell = 0; cell < grid.geometry.cellCount(); cell++) {
            Point middle = grid.cells.centre(cell);
            if (position.value(cell) != 0) {
                Shape value = Stamps.value(Stamps.symbol(position.value(cell)), position.given(cell) != 0);
                shapes.add(Stamps.set(value, middle, cell, 0));
                continue;
            }
            if (position.candidates(cell) == 0 && shown.test(Candidate.of(cell, 1))) {
                for (Shape part : Stamps.dead()) {
                    shapes.add(Stamps.set(part, middle, cell, 0));
                }
            }
            for (int digit : Digits.toArray(position.candidates(cell))) {
                int candidate = Candidate.of(cell, digit);
                if (shown.test(candidate)) {
                    Shape stamp =
                            Stamps.candidate(Stamps.symbol(digit), grid.slots().radius());
                    shapes.add(Stamps.set(stamp, grid.centre(candidate), cell, digit));
                }
            }
        }
        return shapes;
    }
}
