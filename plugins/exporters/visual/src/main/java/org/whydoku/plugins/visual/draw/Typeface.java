package org.whydoku.plugins.visual.draw;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;
import org.whydoku.toolkit.export.Captions;

/**
 * Liberation Sans, and DejaVu Sans for the signs that it lacks. Both are in the plugin, so that no system font is needed.
 * One instance serves one thread.
 */
public final class Typeface {
    private static final String LETTERS = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final String SIGNS = "/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf";

    /** A stretch of text in one font. */
    public record Run(TrueTypeFont font, String text) {}

    private record Face(TrueTypeFont font, CmapLookup glyphs, double unit) {}

    private final Face letters = load(LETTERS);
    private @Nullable Face signs;

    /** Spells out what the fonts lack, as in [U+6570], so that nothing is dropped unseen. */
    public String showable(String text) {
        StringBuilder shown = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(letter -> {
            if (letter == '\n' || has(letter)) {
                shown.appendCodePoint(letter);
            } else {
                shown.append(String.format(Locale.ROOT, "[U+%04X]", letter));
            }
        });
        return shown.toString();
    }

    /** Returns any text as one line that can be shown. */
    public String oneLine(String text) {
        return showable(Captions.printable(text).replace('\n', ' '));
    }

    public List<Run> runs(String text) {
        List<Run> runs = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < text.length(); ) {
            Face face = faceOf(text.codePointAt(at));
            at = text.offsetByCodePoints(at, 1);
            if (at == text.length() || !faceOf(text.codePointAt(at)).equals(face)) {
                runs.add(new Run(face.font(), text.substring(from, at)));
                from = at;
            }
        }
        return runs;
    }

    /** A letter that the fonts lack counts as a square, as most of those are. */
    public double width(String text, double size) {
        return size * text.codePoints().mapToDouble(this::advance).sum();
    }

    /** Returns where a text starts that is set at x. */
    public double start(String text, double x, Lettering lettering) {
        return lettering.centred() ? x - width(text, lettering.size()) / 2 : x;
    }

    /** Returns the outline of a text that starts at x on the baseline y. */
    public Path2D outline(String text, double x, double y, double size) {
        Path2D outline = new Path2D.Double();
        double left = x;
        for (int letter : text.codePoints().toArray()) {
            Face face = faceOf(letter);
            try {
                GlyphData glyph = face.font().getGlyph().getGlyph(face.glyphs().getGlyphId(letter));
                AffineTransform place = new AffineTransform(size * face.unit(), 0, 0, -size * face.unit(), left, y);
                outline.append(glyph.getPath().getPathIterator(place), false);
            } catch (IOException damaged) {
                throw new UncheckedIOException(damaged);
            }
            left += size * advance(letter);
        }
        return outline;
    }

    /** Scripts that run from the right would come out backwards and unjoined. */
    private boolean has(int letter) {
        byte direction = Character.getDirectionality(letter);
        return direction != Character.DIRECTIONALITY_RIGHT_TO_LEFT
                && direction != Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                && faceOf(letter).glyphs().getGlyphId(letter) != 0;
    }

    private Face faceOf(int letter) {
        if (letters.glyphs().getGlyphId(letter) != 0) {
            return letters;
        }
        if (signs == null) {
            signs = load(SIGNS);
        }
        return signs;
    }

    private double advance(int letter) {
        Face face = faceOf(letter);
        try {
            int glyph = face.glyphs().getGlyphId(letter);
            return glyph == 0 ? 1 : face.font().getAdvanceWidth(glyph) * face.unit();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private static Face load(String file) {
        try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream(file), file)) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in));
            // Ligatures would spoil searching and copying.
            font.setEnableGsub(false);
            return new Face(font, font.getUnicodeCmapLookup(), 1.0 / font.getUnitsPerEm());
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
