package org.whydoku.plugins.visual.draw;

import static org.whydoku.plugins.visual.draw.Slots.CELL;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;

/** Draws the grid and the digits of one geometry. A step's picture goes beneath both. */
public final class BoardPainter {
    /** Half the height of a digit, as a share of the font size. */
    private static final double HALF_DIGIT = 0.35;

    private final Geometry geometry;
    private final Slots slots;
    private final PicturePainter pictures;
    private final boolean numbered;
    private final double margin;

    /** A numbered board has its rows' and columns' numbers around it. */
    public BoardPainter(Geometry geometry, boolean numbered) {
        this.geometry = geometry;
        this.numbered = numbered;
        slots = new Slots(geometry);
        pictures = new PicturePainter(slots);
        margin = numbered ? 16 + 3.2 * geometry.size() : 4;
    }

    /** Returns whether a position is more than its digits, so that it cannot be shown without its candidates. */
    public static boolean needsCandidates(Position position) {
        return position.isSukaku() || position.hasRemovals();
    }

    /** Returns the square that the board covers in its own units. */
    public Rectangle2D bounds() {
        double side = geometry.size() * CELL + margin + 4;
        return new Rectangle2D.Double(-margin, -margin, side, side);
    }

    public PicturePainter pictures() {
        return pictures;
    }

    /** Returns a square of a canvas in the board's own units. */
    public Canvas place(Canvas canvas, double left, double top, double side) {
        double scale = side / bounds().getWidth();
        return new Placed(canvas, left + margin * scale, top + margin * scale, scale);
    }

    public void paint(Canvas canvas, Position position, boolean candidates, @Nullable Picture picture) {
        if (picture != null) {
            pictures.shade(canvas, picture);
            pictures.band(canvas, picture);
            pictures.mark(canvas, picture);
        }
        grid(canvas);
        digits(canvas, position, candidates);
    }

    public void grid(Canvas canvas) {
        int side = geometry.size() * CELL;
        for (int house = 0; house < geometry.houseCount(); house++) {
            if (geometry.house(house).kind().equals(House.WINDOW)) {
                canvas.fill(pictures.area(geometry.house(house).cells()), Palette.INK, 0.09);
            }
        }
        Path2D thin = new Path2D.Double();
        for (int at = CELL; at < side; at += CELL) {
            thin.append(new Line2D.Double(at, 0, at, side), false);
            thin.append(new Line2D.Double(0, at, side, at), false);
        }
        canvas.stroke(thin, 0xa9afbc, 1.6, false);
        if (geometry.rules().contains(Rules.DIAGONAL)) {
            canvas.stroke(new Line2D.Double(0, 0, side, side), Palette.FAINT, 3, false);
            canvas.stroke(new Line2D.Double(0, side, side, 0), Palette.FAINT, 3, false);
        }
        canvas.stroke(walls(side), Palette.INK, 4.5, false);
        Lettering numbers = new Lettering(margin * 0.55, Palette.MUTED, false, true);
        for (int line = 0; numbered && line < geometry.size(); line++) {
            centred(canvas, Integer.toString(line + 1), (line + 0.5) * CELL, -margin / 2, numbers);
            centred(canvas, Integer.toString(line + 1), -margin / 2, (line + 0.5) * CELL, numbers);
        }
    }

    public void digits(Canvas canvas, Position position, boolean candidates) {
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            if (candidates || position.value(cell) != 0) {
                cell(canvas, position, cell);
            }
        }
    }

    /** Draws a cell's digit, or its candidates, or a cross if it has none. */
    public void cell(Canvas canvas, Position position, int cell) {
        Rectangle2D box = slots.box(cell, 0);
        if (position.value(cell) != 0) {
            boolean given = position.given(cell) != 0;
            Lettering large = new Lettering(62, given ? Palette.INK : Palette.ACCENT, given, true);
            centred(canvas, symbol(position.value(cell)), box.getCenterX(), box.getCenterY(), large);
            return;
        }
        if (position.candidates(cell) == 0) {
            centred(canvas, "×", box.getCenterX(), box.getCenterY(), new Lettering(70, Palette.STRIKE, true, true));
        }
        Lettering small = new Lettering(slots.radius * 1.65, 0x353d4d, false, true);
        for (int digit : Digits.toArray(position.candidates(cell))) {
            Point2D centre = slots.centre(Candidate.of(cell, digit));
            centred(canvas, symbol(digit), centre.getX(), centre.getY(), small);
        }
    }

    private Path2D walls(int side) {
        Path2D walls = new Path2D.Double(new Rectangle2D.Double(0, 0, side, side));
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            Rectangle2D box = slots.box(cell, 0);
            if (geometry.column(cell) > 0 && geometry.block(cell) != geometry.block(cell - 1)) {
                walls.append(new Line2D.Double(box.getX(), box.getY(), box.getX(), box.getMaxY()), false);
            }
            if (geometry.row(cell) > 0 && geometry.block(cell) != geometry.block(cell - geometry.size())) {
                walls.append(new Line2D.Double(box.getX(), box.getY(), box.getMaxX(), box.getY()), false);
            }
        }
        return walls;
    }

    private static void centred(Canvas canvas, String text, double x, double y, Lettering lettering) {
        canvas.text(text, x, y + HALF_DIGIT * lettering.size(), lettering);
    }

    private static String symbol(int digit) {
        return String.valueOf(Digits.symbol(digit));
    }
}
