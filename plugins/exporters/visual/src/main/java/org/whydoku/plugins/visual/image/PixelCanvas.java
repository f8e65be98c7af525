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
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Palette;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.OutlineCanvas;
import org.whydoku.plugins.visual.draw.Typeface;

/** Draws into an image. Letters are filled outlines, so that a machine without fonts draws the same. */
final class PixelCanvas extends OutlineCanvas {
    private final BufferedImage image;
    private final Graphics2D graphics;

    PixelCanvas(int width, int height, double scale, Palette palette, Typeface typeface) {
        super(palette, typeface);
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setColor(new Color(palette.rgb(Ink.PAPER)));
        graphics.fillRect(0, 0, width, height);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
    }

    @Override
    protected void fill(Shape outline, Ink ink, double opacity) {
        use(ink, opacity);
        graphics.fill(outline);
    }

    @Override
    protected void stroke(Shape outline, Ink ink, double opacity, double width, float[] dashes) {
        use(ink, opacity);
        graphics.setStroke(new BasicStroke(
                (float) width,
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND,
                1,
                dashes.length == 0 ? null : dashes,
                0));
        graphics.draw(outline);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        Shape outline = typeface.outline(text, typeface.start(text, x, lettering), y, lettering.size());
        fill(outline, lettering.ink(), 1);
        if (lettering.bold()) {
            stroke(outline, lettering.ink(), 1, lettering.thickening(), new float[0]);
        }
    }

    void writePng(OutputStream out) throws IOException {
        graphics.dispose();
        // Given a plain stream, ImageIO would go through a temporary file.
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffer);
        }
    }

    private void use(Ink ink, double opacity) {
        graphics.setColor(new Color(palette.rgb(ink) | ((int) Math.round(opacity * 255) << 24), true));
    }
}
