package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import org.whydoku.api.constraint.Figure;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.scene.Form.Point;

/** The room that the clues outside a grid take on its two sides, along one axis. */
record Margins(double before, double after) {
    private static final double RIM = 4;

    static Margins of(Geometry geometry, boolean sideways) {
        double least = 0;
        double most = geometry.size() * CELL;
        for (Figure figure : ConstraintShapes.figures(geometry).toList()) {
            for (Point point : Figures.points(figure)) {
                double at = sideways ? point.x() : point.y();
                least = Math.min(least, at - Figures.reach(figure, sideways));
                most = Math.max(most, at + Figures.reach(figure, sideways));
            }
        }
        return new Margins(RIM - least, RIM + most - geometry.size() * CELL);
    }

    /** Numbers next to outside clues would be taken for clues, so they take the far side if only that is free. */
    boolean numbersGoAfter() {
        return before > 3 * RIM && after <= 3 * RIM;
    }

    /** Returns the margins with room for the numbers of rows or columns. */
    Margins with(double room) {
        return numbersGoAfter() ? new Margins(before, after - RIM + room) : new Margins(before - RIM + room, after);
    }
}
