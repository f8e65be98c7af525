package org.whydoku.plugins.visual.image;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Typeface;

/** Draws into an image. Letters are filled outlines, so that a machine without fonts draws the same. */
final class PixelCanvas implements Canvas {
    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Typeface typeface;

    PixelCanvas(int width, int height, double scale, Typeface typeface) {
        this.typeface = typeface;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, width, height);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
    }

    @Override
    public void fill(Shape shape, int colour, double opacity) {
        graphics.setColor(new Color(colour | ((int) Math.round(opacity * 255) << 24), true));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, int colour, double width, boolean dashed) {
        float[] dashes = dashed ? Canvas.dashes(width) : null;
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        Shape outline = typeface.outline(text, typeface.start(text, x, lettering), y, lettering.size());
        fill(outline, lettering.colour(), 1);
        if (lettering.bold()) {
            stroke(outline, lettering.colour(), lettering.thickening(), false);
        }
    }

    void writePng(OutputStream out) throws IOException {
        graphics.dispose();
        // Given a plain stream, ImageIO would go through a temporary file.
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffer);
        }
    }
}
