package org.whydoku.plugins.pictures.training;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayF32;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.whydoku.plugins.pictures.glyph.Patch;
import org.whydoku.plugins.pictures.image.Plane;

/** What a camera and a compressor do to a cell: shake, blur, uneven light, noise and sharpening. */
final class Damage {
    private final RandomGenerator random;
    private final boolean blank;

    /** A blank cell is given more shadows and creases, since it is there that they look like something. */
    Damage(RandomGenerator random, boolean blank) {
        this.random = random;
        this.blank = blank;
    }

    /** Returns a patch's brightness. The blur goes by the symbol's height, so that it stays just legible. */
    float[] apply(BufferedImage drawn, boolean photo, double symbolHeight) {
        int side = drawn.getWidth();
        int[] pixels = ((DataBufferInt) drawn.getRaster().getDataBuffer()).getData();
        GrayF32 image = new GrayF32(side, side);
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            image.data[pixel] = pixels[pixel] & 0xff;
        }
        double height = symbolHeight * side;
        double blur = height * random.nextDouble(photo ? 0.115 : 0.04);
        if (photo && random.nextInt(5) == 0) {
            image = shaken(image, height * random.nextDouble(0.09));
            blur *= 0.7;
        }
        image = blurred(image, blur);
        if (photo) {
            light(image);
        }
        if (photo || random.nextInt(3) == 0) {
            addNoise(image, random.nextDouble() * random.nextDouble(photo ? 9 : 4));
        }
        if (random.nextInt(4) == 0) {
            add(image, blurred(image, random.nextDouble(0.8, 2)), (float) -random.nextDouble(0.2, 1.2));
        }
        return resampled(image);
    }

    /** A slight wave makes each font stand for others like it. */
    private float[] resampled(GrayF32 image) {
        Plane plane = new Plane(image, (double) Patch.SIDE / image.width);
        double[][] waves = {wave(), wave(), wave()};
        float[] patch = new float[Patch.SIDE * Patch.SIDE];
        for (int y = 0; y < Patch.SIDE; y++) {
            for (int x = 0; x < Patch.SIDE; x++) {
                patch[y * Patch.SIDE + x] = plane.at(x + 0.5 + waves[0][y], y + 0.5 + waves[1][x] + waves[2][y]);
            }
        }
        return patch;
    }

    private double[] wave() {
        double height = random.nextDouble(0.55);
        double phase = random.nextDouble(2 * Math.PI);
        double frequency = random.nextDouble(0.12, 0.3);
        return IntStream.range(0, Patch.SIDE)
                .mapToDouble(place -> height * StrictMath.sin(phase + frequency * place))
                .toArray();
    }

    private GrayF32 shaken(GrayF32 image, double reach) {
        double angle = random.nextDouble(Math.PI);
        double dx = reach * StrictMath.cos(angle);
        double dy = reach * StrictMath.sin(angle);
        Plane plane = new Plane(image, 1);
        GrayF32 shaken = image.createSameShape();
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                float moved = plane.at(x + 0.5 + dx, y + 0.5 + dy) + plane.at(x + 0.5 - dx, y + 0.5 - dy);
                shaken.set(x, y, (moved + image.get(x, y)) / 3);
            }
        }
        return shaken;
    }

    private void light(GrayF32 image) {
        double slopeX = random.nextGaussian(0, 0.035);
        double slopeY = random.nextGaussian(0, 0.035);
        double shadow = random.nextInt(blank ? 3 : 10) == 0 ? random.nextDouble(blank ? 0.6 : 0.35) : 0;
        boolean crease = random.nextInt(3) == 0;
        double angle = random.nextDouble(2 * Math.PI);
        double acrossX = StrictMath.cos(angle) * random.nextDouble(2, 10);
        double acrossY = StrictMath.sin(angle) * random.nextDouble(2, 10);
        double offset = random.nextDouble(-2, 2);
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                double u = (double) x / image.width - 0.5;
                double v = (double) y / image.height - 0.5;
                double beyond = u * acrossX + v * acrossY + offset;
                // A crease has a lit side and a shaded one.
                double shade = crease ? beyond / (1 + 2 * beyond * beyond) : Math.max(0, Math.min(1, beyond));
                image.data[y * image.width + x] *= (float) (1 + slopeX * u + slopeY * v - shadow * shade);
            }
        }
    }

    private void addNoise(GrayF32 image, double strength) {
        double grain = random.nextDouble(1.2);
        GrayF32 noise = image.createSameShape();
        for (int pixel = 0; pixel < noise.data.length; pixel++) {
            noise.data[pixel] = (float) (random.nextGaussian() * strength * Math.max(1, 2.5 * grain));
        }
        noise = blurred(noise, grain);
        for (int pixel = 0; pixel < noise.data.length; pixel++) {
            image.data[pixel] += noise.data[pixel];
        }
    }

    /** Moves an image towards another, or with a negative share away from it. */
    private static void add(GrayF32 image, GrayF32 other, float share) {
        for (int pixel = 0; pixel < image.data.length; pixel++) {
            image.data[pixel] += share * (other.data[pixel] - image.data[pixel]);
        }
    }

    private static GrayF32 blurred(GrayF32 image, double sigma) {
        return sigma < 0.3 ? image : BlurImageOps.gaussian(image, null, sigma, (int) Math.ceil(2 * sigma), null);
    }
}
