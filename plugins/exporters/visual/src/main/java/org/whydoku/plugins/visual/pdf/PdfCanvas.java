package org.whydoku.plugins.visual.pdf;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Palette;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.OutlineCanvas;
import org.whydoku.plugins.visual.draw.Typeface;

/** One page, in points from its top left corner. */
final class PdfCanvas extends OutlineCanvas implements Closeable {
    private static final int ROUND = 1;

    private final PDPageContentStream content;
    private final Function<TrueTypeFont, PDFont> fonts;
    private final float height;
    private final Map<Double, PDExtendedGraphicsState> opacities = new HashMap<>();

    PdfCanvas(
            PDDocument document, PDPage page, Function<TrueTypeFont, PDFont> fonts, Palette palette, Typeface typeface)
            throws IOException {
        super(palette, typeface);
        content = new PDPageContentStream(document, page);
        this.fonts = fonts;
        height = page.getMediaBox().getHeight();
        content.setLineCapStyle(ROUND);
        content.setLineJoinStyle(ROUND);
        if (palette == Palette.DARK) {
            fill(new Rectangle2D.Double(0, 0, page.getMediaBox().getWidth(), height), Ink.PAPER, 1);
        }
    }

    @Override
    protected void fill(Shape outline, Ink ink, double opacity) {
        isolated(ink, opacity, () -> {
            trace(outline);
            content.fill();
        });
    }

    @Override
    protected void stroke(Shape outline, Ink ink, double opacity, double width, float[] dashes) {
        isolated(ink, opacity, () -> {
            content.setLineWidth((float) width);
            if (dashes.length > 0) {
                content.setLineDashPattern(dashes, 0);
            }
            trace(outline);
            content.stroke();
        });
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        isolated(lettering.ink(), 1, () -> {
            content.beginText();
            if (lettering.bold()) {
                content.setLineWidth((float) lettering.thickening());
                content.setRenderingMode(RenderingMode.FILL_STROKE);
            }
            content.newLineAtOffset((float) typeface.start(text, x, lettering), height - (float) y);
            for (Typeface.Run run : typeface.runs(text)) {
                content.setFont(fonts.apply(run.font()), (float) lettering.size());
                content.showText(run.text());
            }
            content.endText();
        });
    }

    @Override
    public void close() throws IOException {
        content.close();
    }

    private interface Drawing {
        void draw() throws IOException;
    }

    private void isolated(Ink ink, double opacity, Drawing drawing) {
        int colour = palette.rgb(ink);
        float red = (colour >> 16) / 255f;
        float green = ((colour >> 8) & 0xff) / 255f;
        float blue = (colour & 0xff) / 255f;
        try {
            content.saveGraphicsState();
            // A printer takes grey from the black ink alone only if it is not given as a colour.
            if (palette == Palette.GREY) {
                content.setNonStrokingColor(red);
                content.setStrokingColor(red);
            } else {
                content.setNonStrokingColor(red, green, blue);
                content.setStrokingColor(red, green, blue);
            }
            if (opacity < 1) {
                content.setGraphicsStateParameters(opacities.computeIfAbsent(opacity, PdfCanvas::translucent));
            }
            drawing.draw();
            content.restoreGraphicsState();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void trace(Shape shape) throws IOException {
        float[] at = new float[6];
        float x = 0;
        float y = 0;
        PathIterator path = shape.getPathIterator(new AffineTransform(1, 0, 0, -1, 0, height));
        for (; !path.isDone(); path.next()) {
            int type = path.currentSegment(at);
            switch (type) {
                case PathIterator.SEG_MOVETO -> content.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> content.lineTo(at[0], at[1]);
                // PDF has only cubic curves.
                case PathIterator.SEG_QUADTO ->
                    content.curveTo(
                            (x + 2 * at[0]) / 3,
                            (y + 2 * at[1]) / 3,
                            (at[2] + 2 * at[0]) / 3,
                            (at[3] + 2 * at[1]) / 3,
                            at[2],
                            at[3]);
                case PathIterator.SEG_CUBICTO -> content.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> content.closePath();
            }
            int end = type == PathIterator.SEG_QUADTO ? 2 : type == PathIterator.SEG_CUBICTO ? 4 : 0;
            x = at[end];
            y = at[end + 1];
        }
    }

    private static PDExtendedGraphicsState translucent(double opacity) {
        PDExtendedGraphicsState state = new PDExtendedGraphicsState();
        state.setNonStrokingAlphaConstant((float) opacity);
        state.setStrokingAlphaConstant((float) opacity);
        return state;
    }
}
