package org.whydoku.plugins.pictures.image;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.concurrency.BoofConcurrency;
import boofcv.struct.image.GrayF32;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;

/** A picture's colours, and its brightness at each halving of the resolution. A large one is scaled down first. */
public final class Picture {
    private static final int MOST_PIXELS = 5_000_000;
    private static final int LEAST_SIDE = 16;

    static {
        // The host decides how many threads run.
        BoofConcurrency.USE_CONCURRENT = false;
    }

    private final int width;
    private final int height;
    private final int[] colours;
    private final List<Plane> planes = new ArrayList<>();

    /** Takes an image of at least 2 by 2 pixels. What is transparent is shown on white, or on black if the rest is light. */
    public Picture(BufferedImage image) {
        int factor = (int) Math.ceil(Math.sqrt((double) image.getWidth() * image.getHeight() / MOST_PIXELS));
        width = Math.max(2, image.getWidth() / factor);
        height = Math.max(2, image.getHeight() / factor);
        colours = new int[width * height];
        GrayF32 brightness = new GrayF32(width, height);
        BufferedImage strip = new BufferedImage(width * factor, factor, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) strip.getRaster().getDataBuffer()).getData();
        Graphics2D pen = strip.createGraphics();
        Color backdrop = backdrop(image);
        for (int y = 0; y < height; y++) {
            pen.drawImage(image, 0, -y * factor, backdrop, null);
            addRow(y, pixels, factor, brightness);
        }
        pen.dispose();
        planes.add(new Plane(brightness, 1));
        for (int scale = 2; Math.min(width, height) / scale >= LEAST_SIDE; scale *= 2) {
            GrayF32 half = new GrayF32((brightness.width + 1) / 2, (brightness.height + 1) / 2);
            AverageDownSampleOps.down(brightness, 2, half);
            planes.add(new Plane(half, scale));
            brightness = half;
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(Point point) {
        return point.x() >= 0 && point.y() >= 0 && point.x() <= width && point.y() <= height;
    }

    /** Returns the coarsest plane on which a length spans at least this many pixels, or else the finest. */
    public Plane plane(double length, int pixels) {
        int level = 0;
        while (level + 1 < planes.size() && length / planes.get(level + 1).scale() >= pixels) {
            level++;
        }
        return planes.get(level);
    }

    /** Returns the colour of the nearest pixel. */
    public Colour colour(Point point) {
        int x = Math.max(0, Math.min(width - 1, (int) point.x()));
        int y = Math.max(0, Math.min(height - 1, (int) point.y()));
        int rgb = colours[y * width + x];
        return new Colour(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff);
    }

    private void addRow(int y, int[] strip, int factor, GrayF32 brightness) {
        int count = factor * factor;
        for (int x = 0; x < width; x++) {
            int red = 0;
            int green = 0;
            int blue = 0;
            for (int row = 0; row < factor; row++) {
                for (int column = 0; column < factor; column++) {
                    int rgb = strip[(row * width + x) * factor + column];
                    red += rgb >> 16 & 0xff;
                    green += rgb >> 8 & 0xff;
                    blue += rgb & 0xff;
                }
            }
            colours[y * width + x] = (red / count) << 16 | (green / count) << 8 | (blue / count);
            brightness.data[y * width + x] = Colour.brightness(red, green, blue) / count;
        }
    }

    private static Color backdrop(BufferedImage image) {
        int clear = 0;
        int light = 0;
        int dark = 0;
        int count = image.getColorModel().hasAlpha() ? image.getWidth() * image.getHeight() : 0;
        // A prime stride meets lines of any spacing.
        for (int pixel = 0; pixel < count; pixel += 101) {
            int argb = image.getRGB(pixel % image.getWidth(), pixel / image.getWidth());
            if (argb >>> 24 < 128) {
                clear++;
            } else if ((argb >> 8 & 0xff) > 160) {
                light++;
            } else {
                dark++;
            }
        }
        return clear > 3 * (light + dark) && light > 4 * dark ? Color.BLACK : Color.WHITE;
    }
}
