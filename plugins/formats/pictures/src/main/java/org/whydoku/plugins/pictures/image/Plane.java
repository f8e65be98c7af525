package org.whydoku.plugins.pictures.image;

import boofcv.struct.image.GrayF32;

/**
 * A picture's brightness at one resolution.
 *
 * @param scale how many of the picture's pixels one of this image's is wide
 */
public record Plane(GrayF32 image, double scale) {

    /** Returns the brightness at a point of the picture, whose first pixel reaches from 0 to 1. Its rim goes on for ever. */
    public float at(double x, double y) {
        float across = (float) Math.max(0, Math.min(image.width - 1.001, x / scale - 0.5));
        float down = (float) Math.max(0, Math.min(image.height - 1.001, y / scale - 0.5));
        int left = (int) across;
        int top = (int) down;
        float[] data = image.data;
        int index = top * image.stride + left;
        float upper = data[index] + (across - left) * (data[index + 1] - data[index]);
        index += image.stride;
        float lower = data[index] + (across - left) * (data[index + 1] - data[index]);
        return upper + (down - top) * (lower - upper);
    }
}
