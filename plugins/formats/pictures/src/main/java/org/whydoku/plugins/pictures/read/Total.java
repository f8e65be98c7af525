package org.whydoku.plugins.pictures.read;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.pictures.glyph.Guess;
import org.whydoku.plugins.pictures.read.SmallPrint.Glyph;

/** The number in the corner of a cage. */
final class Total {
    private static final Rectangle2D CORNER = new Rectangle2D.Double(0, 0, 0.62, 0.38);
    private static final int[] DECIMAL_DIGITS = {Guess.ZERO, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    private static final int MOST_DIGITS = 3;

    private final List<double[]> digits;
    final Rectangle2D box;

    private Total(List<Glyph> glyphs) {
        digits = glyphs.stream()
                .map(glyph -> glyph.guess().chances(DECIMAL_DIGITS))
                .toList();
        box = glyphs.stream().map(Glyph::box).reduce(Rectangle2D::createUnion).orElseThrow();
    }

    /** Takes the digits that stand close in one row, and so leaves out dashes and pencil marks. */
    static @Nullable Total in(SmallPrint print) {
        List<Glyph> high = print.glyphs(CORNER, 0.02).stream()
                .filter(glyph -> glyph.box().getY() < 0.19 && glyph.box().getHeight() < 0.3)
                .toList();
        double height = high.stream()
                .filter(glyph -> glyph.box().getX() < 0.25)
                .mapToDouble(glyph -> glyph.box().getHeight())
                .max()
                .orElse(1);
        List<Glyph> row = new ArrayList<>();
        for (Glyph glyph : high) {
            Rectangle2D box = glyph.box();
            Rectangle2D last = row.isEmpty() ? null : row.get(row.size() - 1).box();
            boolean follows = last == null
                    ? box.getX() < 0.25
                    : box.getX() - last.getMaxX() < 0.5 * height && Math.abs(box.getY() - last.getY()) < 0.3 * height;
            if (follows && box.getHeight() > 0.75 * height && row.size() < MOST_DIGITS) {
                row.add(glyph);
            }
        }
        return row.isEmpty() ? null : new Total(row);
    }

    double chance(int number) {
        String text = Integer.toString(number);
        return text.length() != digits.size()
                ? 0
                : IntStream.range(0, text.length())
                        .mapToDouble(place -> digits.get(place)[text.charAt(place) - '0'])
                        .reduce(1, (one, other) -> one * other);
    }
}
