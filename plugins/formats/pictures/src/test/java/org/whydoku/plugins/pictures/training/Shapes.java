package org.whydoku.plugins.pictures.training;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The outlines of symbols in many fonts, and the paths of a pen. Each is 1 high, with its middle at the origin. */
public final class Shapes {
    private static final List<String> STROKES = lines("strokes.txt");

    private final List<Font> printed = new ArrayList<>();
    private final List<Font> handwritten = new ArrayList<>();
    private final Map<String, Shape> outlines = new HashMap<>();

    Shapes(Path fontFolder) throws IOException, FontFormatException {
        Map<String, Path> files = new HashMap<>();
        try (Stream<Path> all = Files.walk(fontFolder)) {
            all.sorted().forEach(file -> files.put(file.getFileName().toString(), file));
        }
        List<Font> fonts = printed;
        for (String name : lines("fonts.txt")) {
            if (name.equals("handwriting")) {
                fonts = handwritten;
            } else if (files.containsKey(name)) {
                fonts.add(Font.createFont(Font.TRUETYPE_FONT, files.get(name).toFile()));
            } else {
                throw new IOException("the font " + name + " is not under " + fontFolder);
            }
        }
    }

    Font font(RandomGenerator random, boolean byHand) {
        List<Font> fonts = byHand ? handwritten : printed;
        return fonts.get(random.nextInt(fonts.size()));
    }

    Shape outline(Font font, String text) {
        return outlines.computeIfAbsent(font.getFontName() + text, key -> outlineOf(font, text));
    }

    public static Shape outlineOf(Font font, String text) {
        return centred(font.deriveFont(100f)
                .createGlyphVector(new FontRenderContext(null, true, true), text)
                .getOutline());
    }

    /** Returns the middle line of a digit as some hand might write it. */
    public static Shape penPath(RandomGenerator random, int digit) {
        List<String> ways =
                STROKES.stream().filter(way -> way.charAt(0) == '0' + digit).toList();
        double[] sway = random.doubles(8, -1, 1).toArray();
        double width = random.nextDouble(0.5, 1.0);
        double slant = random.nextGaussian(0.1, 0.15);
        Path2D path = new Path2D.Double();
        for (String stroke : ways.get(random.nextInt(ways.size())).substring(2).split(" / ", -1)) {
            List<double[]> points = new ArrayList<>();
            for (String point : stroke.split(" ", -1)) {
                double x = point.charAt(0) - '0';
                double y = point.charAt(1) - '0';
                double swayedX = x + sway[0] * Math.sin(y / 2 + 3 * sway[1]) + sway[2] * (x - 4.5) * (y - 4.5) / 16;
                double swayedY = y + sway[3] * Math.sin(y / 3 + 3 * sway[4]) + sway[5] * Math.sin(x / 3 + 3 * sway[6]);
                points.add(new double[] {
                    width * (swayedX + random.nextGaussian(0, 0.3)) - slant * y, swayedY + random.nextGaussian(0, 0.3)
                });
            }
            addCurve(path, points);
        }
        return centred(path);
    }

    /** A Catmull-Rom spline. */
    private static void addCurve(Path2D path, List<double[]> points) {
        path.moveTo(points.get(0)[0], points.get(0)[1]);
        for (int index = 1; index < points.size(); index++) {
            double[] before = points.get(Math.max(0, index - 2));
            double[] from = points.get(index - 1);
            double[] to = points.get(index);
            double[] after = points.get(Math.min(points.size() - 1, index + 1));
            path.curveTo(
                    from[0] + (to[0] - before[0]) / 6,
                    from[1] + (to[1] - before[1]) / 6,
                    to[0] - (after[0] - from[0]) / 6,
                    to[1] - (after[1] - from[1]) / 6,
                    to[0],
                    to[1]);
        }
    }

    private static Shape centred(Shape shape) {
        Path2D flat = new Path2D.Double();
        flat.append(shape.getPathIterator(null, shape.getBounds2D().getHeight() / 200), false);
        Rectangle2D bounds = flat.getBounds2D();
        AffineTransform transform = AffineTransform.getScaleInstance(1 / bounds.getHeight(), 1 / bounds.getHeight());
        transform.translate(-bounds.getCenterX(), -bounds.getCenterY());
        return transform.createTransformedShape(flat);
    }

    private static List<String> lines(String resource) {
        try (InputStream in = Shapes.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
