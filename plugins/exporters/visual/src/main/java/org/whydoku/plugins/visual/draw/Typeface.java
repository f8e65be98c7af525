package org.whydoku.plugins.visual.draw;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Liberation Sans, which comes with PDFBox, so that no system font is needed. One instance serves one thread. */
public final class Typeface {
    private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private final TrueTypeFont font;
    private final CmapLookup glyphs;
    private final double unit;

    public Typeface() throws IOException {
        try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream(FILE), FILE)) {
            font = new TTFParser().parse(new RandomAccessReadBuffer(in));
        }
        // Ligatures would spoil searching and copying.
        font.setEnableGsub(false);
        glyphs = font.getUnicodeCmapLookup();
        unit = 1.0 / font.getUnitsPerEm();
    }

    public TrueTypeFont font() {
        return font;
    }

    /** Spells out what the font lacks, as in [U+6570], so that nothing is dropped unseen. */
    public String showable(String text) {
        StringBuilder shown = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(letter -> {
            if (letter == '\n' || glyphs.getGlyphId(letter) != 0) {
                shown.appendCodePoint(letter);
            } else {
                shown.append(String.format(Locale.ROOT, "[U+%04X]", letter));
            }
        });
        return shown.toString();
    }

    /** A letter that the font lacks counts as a square, as most of those are. */
    public double width(String text, double size) {
        return size * text.codePoints().mapToDouble(this::advance).sum();
    }

    /** Returns where a text starts that is set at x. */
    public double start(String text, double x, Lettering lettering) {
        return lettering.centred() ? x - width(text, lettering.size()) / 2 : x;
    }

    /** Returns the outline of a text that starts at x on the baseline y. */
    public Shape outline(String text, double x, double y, double size) {
        Path2D outline = new Path2D.Double();
        double left = x;
        for (int letter : text.codePoints().toArray()) {
            try {
                GlyphData glyph = font.getGlyph().getGlyph(glyphs.getGlyphId(letter));
                AffineTransform place = new AffineTransform(size * unit, 0, 0, -size * unit, left, y);
                outline.append(glyph.getPath().getPathIterator(place), false);
            } catch (IOException damaged) {
                throw new UncheckedIOException(damaged);
            }
            left += size * advance(letter);
        }
        return outline;
    }

    private double advance(int letter) {
        try {
            int glyph = glyphs.getGlyphId(letter);
            return glyph == 0 ? 1 : font.getAdvanceWidth(glyph) * unit;
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
