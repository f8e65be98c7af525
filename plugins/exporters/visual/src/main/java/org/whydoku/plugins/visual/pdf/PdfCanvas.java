package org.whydoku.plugins.visual.pdf;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Typeface;

/** One page, in points from its top left corner. */
final class PdfCanvas implements Canvas, Closeable {
    private static final int ROUND = 1;

    private final PDPageContentStream content;
    private final PDFont font;
    private final Typeface typeface;
    private final float height;
    private final Map<Double, PDExtendedGraphicsState> opacities = new HashMap<>();

    PdfCanvas(PDDocument document, PDPage page, PDFont font, Typeface typeface) throws IOException {
        content = new PDPageContentStream(document, page);
        this.font = font;
        this.typeface = typeface;
        height = page.getMediaBox().getHeight();
        content.setLineCapStyle(ROUND);
        content.setLineJoinStyle(ROUND);
    }

    @Override
    public void fill(Shape shape, int colour, double opacity) {
        isolated(colour, () -> {
            if (opacity < 1) {
                content.setGraphicsStateParameters(opacities.computeIfAbsent(opacity, PdfCanvas::translucent));
            }
            trace(shape);
            content.fill();
        });
    }

    @Override
    public void stroke(Shape shape, int colour, double width, boolean dashed) {
        isolated(colour, () -> {
            content.setLineWidth((float) width);
            if (dashed) {
                content.setLineDashPattern(Canvas.dashes(width), 0);
            }
            trace(shape);
            content.stroke();
        });
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        isolated(lettering.colour(), () -> {
            content.beginText();
            if (lettering.bold()) {
                content.setLineWidth((float) lettering.thickening());
                content.setRenderingMode(RenderingMode.FILL_STROKE);
            }
            content.setFont(font, (float) lettering.size());
            content.newLineAtOffset((float) typeface.start(text, x, lettering), height - (float) y);
            content.showText(text);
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

    private void isolated(int colour, Drawing drawing) {
        float red = (colour >> 16) / 255f;
        float green = ((colour >> 8) & 0xff) / 255f;
        float blue = (colour & 0xff) / 255f;
        try {
            content.saveGraphicsState();
            content.setNonStrokingColor(red, green, blue);
            content.setStrokingColor(red, green, blue);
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
        return state;
    }
}
