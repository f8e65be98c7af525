package org.whydoku.plugins.pictures.read;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.plugins.pictures.glyph.Patch;
import org.whydoku.plugins.pictures.grid.Mesh;
import org.whydoku.plugins.pictures.image.Colour;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Point;

/** A picture seen through a mesh, so that its cells are upright unit squares, counted row by row. */
public record GridView(Picture picture, Mesh mesh) {
    private static final int COLOUR_SAMPLES = 28;
    private static final double PUREST_INK = 0.025;

    /** The colours of a cell's digit and of what it stands on. */
    record Paint(Colour ink, Colour ground) {}

    int size() {
        return mesh.size();
    }

    int cellCount() {
        return size() * size();
    }

    GridView turned() {
        return new GridView(picture, mesh.turned());
    }

    /** Returns where a point of a cell lies, given from 0 to 1 each way. */
    Point at(int cell, double across, double down) {
        int row = cell / size();
        return mesh.at(cell % size() + across, row + down);
    }

    boolean showsAllOf(int cell) {
        return picture.contains(at(cell, 0.5, 0.22))
                && picture.contains(at(cell, 0.5, 0.78))
                && picture.contains(at(cell, 0.28, 0.5))
                && picture.contains(at(cell, 0.72, 0.5));
    }

    /** Returns the square of this width about a cell's middle. */
    Patch patch(int cell, double width) {
        return new Patch(brightness(cell, width, Patch.SIDE));
    }

    float[] brightness(int cell, double width, int side) {
        Plane plane = picture.plane(mesh.pitch() * width, side * 3 / 4);
        float[] brightness = new float[side * side];
        double first = 0.5 - width / 2 + width / side / 2;
        double last = 1 - first;
        for (int y = 0; y < side; y++) {
            double down = first + y * width / side;
            Point left = at(cell, first, down);
            Point step = at(cell, last, down).minus(left).times(1.0 / (side - 1));
            for (int x = 0; x < side; x++) {
                brightness[y * side + x] = plane.at(left.x() + x * step.x(), left.y() + x * step.y());
            }
        }
        return brightness;
    }

    Paint paint(int cell) {
        List<Colour> colours = new ArrayList<>();
        List<Colour> middle = new ArrayList<>();
        for (int y = 0; y < COLOUR_SAMPLES; y++) {
            for (int x = 0; x < COLOUR_SAMPLES; x++) {
                double across = 0.12 + 0.76 * x / (COLOUR_SAMPLES - 1);
                double down = 0.12 + 0.76 * y / (COLOUR_SAMPLES - 1);
                Colour colour = picture.colour(at(cell, across, down));
                if ((x + y) % 3 == 0) {
                    colours.add(colour);
                }
                if (Math.abs(across - 0.5) < 0.22 && Math.abs(down - 0.5) < 0.25) {
                    middle.add(colour);
                }
            }
        }
        Colour ground = Colour.median(colours);
        middle.sort(Comparator.comparingDouble(colour -> -Math.abs(colour.lightness() - ground.lightness())));
        return new Paint(
                Colour.median(middle.subList(0, (int) (PUREST_INK * COLOUR_SAMPLES * COLOUR_SAMPLES))), ground);
    }

    /** Returns the grid alone, seen from straight above. */
    public BufferedImage straightened(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        double step = size() / (2.0 * side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                // Two samples on the diagonal keep thin lines from vanishing.
                Colour one = picture.colour(mesh.at((2 * x + 0.5) * step, (2 * y + 0.5) * step));
                Colour other = picture.colour(mesh.at((2 * x + 1.5) * step, (2 * y + 1.5) * step));
                image.setRGB(x, y, one.mixedWith(other).rgb());
            }
        }
        return image;
    }
}
