package org.whydoku.plugins.pictures;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayF32;
import java.awt.image.BufferedImage;
import java.util.random.RandomGenerator;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;

/** Takes a made-up photo of a square page: askew, bent, shaded, blurred and noisy. */
public final class Camera {
    private Camera() {}

    /** Returns the photo. The blur is in its pixels. */
    public static BufferedImage shoot(
            BufferedImage page, int side, int quarterTurns, double blur, RandomGenerator random) {
        Plane paper = new Picture(page).plane(page.getWidth(), side * 2 / 3);
        double angle = quarterTurns * Math.PI / 2 + random.nextDouble(-0.25, 0.25);
        Point[] corners = new Point[4];
        for (int corner = 0; corner < 4; corner++) {
            double turn = angle + (corner - 1.5) * Math.PI / 2;
            double reach = random.nextDouble(0.66, 0.85);
            corners[corner] = new Point(0.5 + reach * Math.cos(turn), 0.5 + reach * Math.sin(turn));
        }
        Quad seen = new Quad(corners[0], corners[1], corners[2], corners[3]);
        double bend = random.nextDouble(-0.018, 0.018);
        double phase = random.nextDouble(6);
        double shadowAt = random.nextDouble();
        double shadow = random.nextDouble(0.5);
        GrayF32 light = new GrayF32(side, side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                Point at = seen.at((double) x / side, (double) y / side);
                double down = at.y() + bend * Math.sin(7 * at.x() + phase);
                double shade = shadow * Math.max(0, Math.min(1, 12 * (at.x() + 0.4 * at.y() - 0.2 - shadowAt)));
                float print = paper.at(at.x() * page.getWidth(), down * page.getHeight());
                light.set(x, y, (float) ((40 + 0.65 * print) * (1 - shade)));
            }
        }
        GrayF32 blurred = BlurImageOps.gaussian(light, null, blur, (int) Math.ceil(2 * blur), null);
        BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < side * side; pixel++) {
            int level = (int) Math.max(0, blurred.data[pixel] + random.nextGaussian(0, 3));
            photo.setRGB(pixel % side, pixel / side, level << 16 | (level * 19 / 20) << 8 | (level * 17 / 20));
        }
        return photo;
    }
}
