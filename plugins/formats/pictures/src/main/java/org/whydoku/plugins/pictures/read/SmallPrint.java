package org.whydoku.plugins.pictures.read;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.filter.binary.Contour;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayU8;
import georegression.struct.point.Point2D_I32;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.plugins.pictures.glyph.Guess;
import org.whydoku.plugins.pictures.glyph.Network;
import org.whydoku.plugins.pictures.glyph.Patch;
import org.whydoku.plugins.pictures.image.Plane;

/** The ink of one cell of a clean picture, close up, and the small digits in it. Places go from 0 to 1 each way. */
final class SmallPrint {
    private static final int SIDE = 112;
    private static final float LEAST_CONTRAST = 24;
    private static final double LEAST_HEIGHT = 0.085;
    private static final double MOST_HEIGHT = 0.37;
    private static final double BELOW_TOTALS = 0.3;
    private static final Rectangle2D MIDDLE = new Rectangle2D.Double(0.15, 0.15, 0.7, 0.7);
    private static final double HEIGHT_IN_PATCH = 0.6;

    private final GrayF32 ink = new GrayF32(SIDE, SIDE);

    /** A small digit, and where it is. */
    record Glyph(Rectangle2D box, Guess guess) {}

    SmallPrint(GridView view, int cell, double ground) {
        float[] brightness = view.brightness(cell, 1, SIDE);
        for (int pixel = 0; pixel < brightness.length; pixel++) {
            ink.data[pixel] = (float) Math.abs(brightness[pixel] - ground);
        }
    }

    /** Returns the digits within an area, from left to right, but for scraps whose middle is on the cell's rim. */
    List<Glyph> glyphs(Rectangle2D area, double rim) {
        List<Rectangle2D> boxes = new ArrayList<>();
        for (Rectangle2D blot : blots(area)) {
            if (Math.max(Math.abs(blot.getCenterX() - 0.5), Math.abs(blot.getCenterY() - 0.5)) < 0.5 - rim) {
                boxes.addAll(split(blot));
            }
        }
        boxes.sort(Comparator.comparingDouble(Rectangle2D::getX));
        List<Guess> guesses =
                Network.shipped().guess(boxes.stream().map(this::enlarged).toList());
        List<Glyph> glyphs = new ArrayList<>();
        for (int index = 0; index < boxes.size(); index++) {
            glyphs.add(new Glyph(boxes.get(index), guesses.get(index)));
        }
        return glyphs;
    }

    /** Rubs something out, so that it neither counts nor sets the level for the rest. */
    void erase(Rectangle2D box) {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                ink.data[y * SIDE + x] *=
                        box.intersects((x - 2.0) / SIDE, (y - 2.0) / SIDE, 5.0 / SIDE, 5.0 / SIDE) ? 0 : 1;
            }
        }
    }

    /** Returns whether all that is written in the middle of the cell is small. */
    boolean isAllSmall() {
        return blots(MIDDLE).stream().allMatch(blot -> blot.getHeight() < 0.3);
    }

    /** Returns the height of all that is written in the middle of the cell, without a cage's total; 0 for nothing. */
    double heightOfWriting() {
        return blots(MIDDLE).stream()
                .filter(blot -> blot.getMaxY() > BELOW_TOTALS)
                .reduce(Rectangle2D::createUnion)
                .map(Rectangle2D::getHeight)
                .orElse(0.0);
    }

    private List<Rectangle2D> blots(Rectangle2D area) {
        GrayF32 free = withoutLines();
        float peak = 0;
        GrayU8 inked = new GrayU8(SIDE, SIDE);
        for (int pixel = 0; pixel < free.data.length; pixel++) {
            double x = (pixel % SIDE + 0.5) / SIDE;
            double y = (Math.floorDiv(pixel, SIDE) + 0.5) / SIDE;
            free.data[pixel] *= area.contains(x, y) ? 1 : 0;
            peak = Math.max(peak, Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.38 ? free.data[pixel] : 0);
        }
        for (int pixel = 0; pixel < free.data.length; pixel++) {
            inked.data[pixel] = (byte) (free.data[pixel] > Math.max(LEAST_CONTRAST, 0.38 * peak) ? 1 : 0);
        }
        List<Rectangle2D> blots = new ArrayList<>();
        for (Contour contour : BinaryImageOps.contour(inked, ConnectRule.EIGHT, null)) {
            Rectangle2D box = null;
            for (Point2D_I32 point : contour.external) {
                Rectangle2D pixel = new Rectangle2D.Double(
                        (double) point.x / SIDE, (double) point.y / SIDE, 1.0 / SIDE, 1.0 / SIDE);
                box = box == null ? pixel : box.createUnion(pixel);
            }
            if (box != null && box.getHeight() >= LEAST_HEIGHT) {
                blots.add(box);
            }
        }
        return blots;
    }

    /** Takes away the grid's lines, and any frame round a chosen cell: what is inked along nearly all of a side. */
    private GrayF32 withoutLines() {
        GrayF32 free = ink.clone();
        for (int line = 0; line < SIDE; line++) {
            if (Math.min(line, SIDE - 1 - line) < SIDE / 7) {
                subtractLine(free, line * SIDE, 1);
                subtractLine(free, line, SIDE);
            }
        }
        return free;
    }

    private void subtractLine(GrayF32 free, int start, int stride) {
        float least = Float.MAX_VALUE;
        for (int step = SIDE / 8; step < SIDE - SIDE / 8; step++) {
            least = Math.min(least, ink.data[start + step * stride]);
        }
        for (int step = 0; least > LEAST_CONTRAST / 2 && step < SIDE; step++) {
            free.data[start + step * stride] = 0;
        }
    }

    /** Parts digits that touch. */
    private List<Rectangle2D> split(Rectangle2D blot) {
        int rows = blot.getHeight() > MOST_HEIGHT ? (int) Math.max(2, Math.round(blot.getHeight() / 0.28)) : 1;
        double height = blot.getHeight() / rows;
        double aspect = blot.getWidth() / height;
        int columns = aspect > 1.05 ? (int) Math.max(2, Math.round(aspect / 0.74)) : 1;
        double width = blot.getWidth() / columns;
        List<Rectangle2D> parts = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                parts.add(new Rectangle2D.Double(
                        blot.getX() + column * width, blot.getY() + row * height, width, height));
            }
        }
        return parts;
    }

    /** Returns one digit as the model knows them: alone in the middle of a cell. */
    private float[] enlarged(Rectangle2D box) {
        Plane plane = new Plane(ink, 1.0 / SIDE);
        double step = box.getHeight() / HEIGHT_IN_PATCH / Patch.SIDE;
        double rim = 1.2 / SIDE;
        float[] brightness = new float[Patch.SIDE * Patch.SIDE];
        for (int y = 0; y < Patch.SIDE; y++) {
            for (int x = 0; x < Patch.SIDE; x++) {
                double across = (x + 0.5 - Patch.SIDE / 2.0) * step;
                double down = (y + 0.5 - Patch.SIDE / 2.0) * step;
                if (Math.abs(across) <= box.getWidth() / 2 + rim && Math.abs(down) <= box.getHeight() / 2 + rim) {
                    brightness[y * Patch.SIDE + x] = plane.at(box.getCenterX() + across, box.getCenterY() + down);
                }
            }
        }
        return new Patch(brightness).ink(LEAST_CONTRAST);
    }
}
