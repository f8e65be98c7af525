package org.whydoku.plugins.visual.draw;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;

/** Where cells and candidates lie on a board whose cells are {@value #CELL} wide. */
final class Slots {
    static final int CELL = 100;
    private static final int PADDING = 5;

    final Geometry geometry;
    /** The radius of a candidate's disc. */
    final double radius;

    private final int columns;
    private final double width;
    private final double height;

    Slots(Geometry geometry) {
        this.geometry = geometry;
        columns = (int) Math.ceil(Math.sqrt(geometry.size()));
        width = (CELL - 2.0 * PADDING) / columns;
        height = (CELL - 2.0 * PADDING) / Math.ceil(geometry.size() / (double) columns);
        radius = Math.min(width / 2, 17);
    }

    Rectangle2D box(int cell, double inset) {
        return new Rectangle2D.Double(
                geometry.column(cell) * CELL + inset,
                geometry.row(cell) * CELL + inset,
                CELL - 2 * inset,
                CELL - 2 * inset);
    }

    Point2D centre(int candidate) {
        Rectangle2D inner = box(Candidate.cell(candidate), PADDING);
        int row = (Candidate.digit(candidate) - 1) / columns;
        int column = (Candidate.digit(candidate) - 1) % columns;
        return new Point2D.Double(inner.getX() + (column + 0.5) * width, inner.getY() + (row + 0.5) * height);
    }
}
