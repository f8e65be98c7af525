package org.whydoku.plugins.pictures.training;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.random.RandomGenerator;
import org.whydoku.plugins.pictures.glyph.Guess;
import org.whydoku.plugins.pictures.glyph.Patch;

/** Makes up one cell, with the lines, shading and clutter that newspapers and apps put round a digit. */
final class CellPainter {
    private static final int GROUND = 170;
    private static final int INK = 110;

    private final Shapes shapes;
    private final RandomGenerator random;
    private final boolean photo;
    /** How strong the rest of the grid's print is, which decides how much faint things are brought up. */
    private final double printStrength;

    private final BufferedImage image;
    private final Graphics2D pen;

    CellPainter(Shapes shapes, RandomGenerator random) {
        this.shapes = shapes;
        this.random = random;
        photo = chance(0.64);
        printStrength = chance(0.3) ? between(0.2, 0.55) : between(0.55, 1.3);
        int side = chance(0.25) ? random.nextInt(17, 30) : random.nextInt(30, 46);
        image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(tone(0));
        pen.fillRect(0, 0, side, side);
        pen.scale(side, side);
        pen.translate(random.nextGaussian(0.5, 0.025), random.nextGaussian(0.5, 0.025));
    }

    Example paint() {
        int symbol = anySymbol();
        boolean digit = symbol >= 1 && symbol <= 9;
        boolean handwritten = digit && chance(photo ? 0.4 : 0.08);
        boolean upright = !digit || chance(0.9);
        if (!upright) {
            pen.transform(AffineTransform.getQuadrantRotateInstance(random.nextInt(1, 4)));
        }
        if (chance(0.9)) {
            surroundings(symbol);
        }
        double height = handwritten ? between(0.4, 0.95) : chance(0.7) ? between(0.42, 0.68) : between(0.36, 0.82);
        if (symbol == Guess.MARKS) {
            marks();
        } else if (handwritten) {
            handwrite(symbol, height);
        } else if (symbol != Guess.EMPTY) {
            print(symbol, height);
        }
        double legible = handwritten ? 0.6 * height : height;
        Patch patch = new Patch(new Damage(random, symbol == Guess.EMPTY).apply(image, photo, legible));
        return new Example(patch.ink((float) (Patch.FAINT * INK * printStrength)), symbol, handwritten, upright);
    }

    private int anySymbol() {
        double kind = random.nextDouble();
        if (kind < 0.2) {
            return kind < 0.135 ? Guess.EMPTY : Guess.MARKS;
        }
        if (kind < 0.32) {
            return kind < 0.22 ? Guess.ZERO : random.nextInt(10, Guess.ZERO);
        }
        return random.nextInt(1, 10);
    }

    private void print(int symbol, double height) {
        boolean number = symbol >= Guess.TEN && symbol < Guess.ZERO;
        String text = number
                ? String.valueOf(symbol - Guess.TEN + 10)
                : "0123456789ABCDEFG".substring(symbol % Guess.ZERO, symbol % Guess.ZERO + 1);
        Shape outline = shapes.outline(shapes.font(random, false), text);
        double fitted = Math.min(height, 0.8 / outline.getBounds2D().getWidth());
        AffineTransform place =
                AffineTransform.getTranslateInstance(random.nextGaussian(0, 0.04), random.nextGaussian(0, 0.045));
        place.rotate(random.nextGaussian(0, 0.025));
        place.shear(chance(0.05) ? -0.2 : 0, 0);
        place.scale(fitted * between(0.78, 1.18), fitted);
        pen.setColor(tone(chance(0.8) ? 1 : between(0.45, 1)));
        pen.fill(place.createTransformedShape(outline));
        if (photo && chance(0.3)) {
            pen.setStroke(new BasicStroke((float) between(0.005, 0.025)));
            pen.draw(place.createTransformedShape(outline));
        }
    }

    private void handwrite(int digit, double height) {
        AffineTransform place =
                AffineTransform.getTranslateInstance(random.nextGaussian(0, 0.08), random.nextGaussian(0, 0.06));
        place.rotate(random.nextGaussian(0, 0.08));
        place.scale(height, height);
        pen.setColor(tone(between(0.35, 1)));
        if (chance(0.25)) {
            pen.fill(place.createTransformedShape(shapes.outline(shapes.font(random, true), String.valueOf(digit))));
        } else {
            pen.setStroke(roundPen(between(0.025, 0.07)));
            pen.draw(place.createTransformedShape(Shapes.penPath(random, digit)));
        }
        if (chance(0.12)) {
            pen.setStroke(roundPen(0.025));
            pen.draw(placed(Shapes.penPath(random, random.nextInt(1, 10)), between(-0.4, 0.4), -0.35, 0.2));
        }
    }

    private void marks() {
        boolean byHand = photo && chance(0.6);
        boolean inOneRow = chance(0.25);
        Font font = shapes.font(random, chance(0.1));
        double height = between(0.14, 0.27);
        double pitch = inOneRow ? height * 0.75 : between(0.25, 0.33);
        int count = inOneRow ? random.nextInt(1, 5) : 9;
        int sure = random.nextInt(count);
        double density = inOneRow ? 1 : between(0, 0.8);
        double row = chance(0.6) ? 0 : -0.3;
        pen.setColor(tone(between(0.4, 1)));
        pen.setStroke(roundPen(0.025));
        for (int slot = 0; slot < count; slot++) {
            if (slot == sure || chance(density)) {
                int digit = inOneRow ? random.nextInt(1, 10) : slot + 1;
                double x = pitch * (inOneRow ? slot - (count - 1) / 2.0 : slot % 3 - 1);
                double y = inOneRow ? row : pitch * Math.floorDiv(slot - 3, 3);
                if (byHand) {
                    pen.draw(placed(Shapes.penPath(random, digit), x + between(-0.05, 0.05), y, height));
                } else {
                    pen.fill(placed(shapes.outline(font, String.valueOf(digit)), x, y, height));
                }
            }
        }
    }

    private void surroundings(int symbol) {
        double half = chance(0.1) ? between(0.43, 0.47) : between(0.47, 0.6);
        if (!photo && chance(0.1)) {
            double radius = between(0.4, 0.5);
            pen.setColor(tone(between(-0.7, 0.8)));
            pen.fill(new Rectangle2D.Double(-1, -1, 2, 2));
            pen.setColor(tone(0));
            pen.fill(new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
        } else if (chance(0.02)) {
            pen.setColor(tone(between(0.3, 1)));
            pen.setStroke(roundPen(0.03));
            pen.draw(new Ellipse2D.Double(-0.44, -0.44, 0.88, 0.88));
        }
        if (photo && chance(0.3)) {
            showThrough();
        }
        boolean caged = chance(0.1);
        double lineTone = chance(0.85) ? 1 : -0.6;
        for (int side = 0; side < 4; side++) {
            if (chance(0.1)) {
                pen.setColor(tone(between(-0.7, 1)));
                pen.fill(new Rectangle2D.Double(half, -1, 1, 2));
            }
            boolean thick = chance(0.35);
            pen.setColor(tone(lineTone * (thick ? between(0.6, 1.4) : between(0.1, 1.1))));
            pen.setStroke(new BasicStroke((float) (thick ? between(0.04, 0.14) : between(0.01, 0.04))));
            pen.draw(new Line2D.Double(half + between(-0.015, 0.015), -1, half + between(-0.015, 0.015), 1));
            if (caged && chance(0.65)) {
                double inset = half - between(0.07, 0.12);
                float[] dashes = {(float) between(0.04, 0.1), 0.05f};
                pen.setColor(tone(between(0.5, 1)));
                pen.setStroke(new BasicStroke(0.02f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0));
                pen.draw(new Line2D.Double(inset, -inset, inset, inset));
            }
            pen.transform(AffineTransform.getQuadrantRotateInstance(1));
        }
        if (caged && chance(0.6)) {
            Shape total = shapes.outline(shapes.font(random, false), String.valueOf(random.nextInt(3, 40)));
            pen.setColor(tone(1));
            pen.fill(placed(total, 0.2 - half, 0.17 - half, between(0.13, 0.21)));
        }
        if (chance(0.04)) {
            pen.setColor(tone(between(0.15, 0.5)));
            pen.setStroke(new BasicStroke(0.02f));
            pen.draw(chance(0.5) ? new Line2D.Double(-1, -1, 1, 1) : new Line2D.Double(-1, 1, 1, -1));
        }
        if (!photo && symbol != Guess.EMPTY && chance(0.04)) {
            pen.setColor(tone(between(0.4, 1)));
            pen.fill(new Ellipse2D.Double(0.24, 0.24, 0.18, 0.18));
        }
        if (photo && chance(symbol == Guess.EMPTY ? 0.15 : 0.05)) {
            pen.setColor(tone(between(0.2, 1)));
            pen.fill(new Ellipse2D.Double(
                    between(-0.5, 0.4), between(-0.5, 0.4), between(0.02, 0.09), between(0.02, 0.09)));
        }
    }

    /** Print on the back of the page. */
    private void showThrough() {
        pen.setColor(tone(printStrength * between(0.02, 0.19)));
        Font font = shapes.font(random, false);
        for (int count = random.nextInt(1, 4); count > 0; count--) {
            Shape letter = shapes.outline(font, String.valueOf("aegnsRT23458".charAt(random.nextInt(12))));
            Shape mirrored = AffineTransform.getScaleInstance(-1, 1).createTransformedShape(letter);
            pen.fill(placed(mirrored, between(-0.4, 0.4), between(-0.4, 0.4), between(0.25, 0.8)));
        }
    }

    private static Shape placed(Shape shape, double x, double y, double height) {
        return new AffineTransform(height, 0, 0, height, x, y).createTransformedShape(shape);
    }

    private static BasicStroke roundPen(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private static Color tone(double ink) {
        int level = Math.min(255, (int) (GROUND - INK * ink));
        return new Color(level, level, level);
    }

    private double between(double least, double most) {
        return random.nextDouble(least, most);
    }

    private boolean chance(double chance) {
        return random.nextDouble() < chance;
    }
}
