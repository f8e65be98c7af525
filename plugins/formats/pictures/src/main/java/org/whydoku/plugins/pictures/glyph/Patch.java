package org.whydoku.plugins.pictures.glyph;

/** A cell's brightness, from 0 to 255 and row by row, parted into ground and ink. The ink may be dark or light. */
public final class Patch {
    public static final int SIDE = 32;
    /** Of a grid's usual contrast, the share below which ink is not brought up to full strength. */
    public static final float FAINT = 0.4f;

    private static final int GROUND_MARGIN = 3;
    private static final int INK_MARGIN = 6;
    private static final double INK_SHARE = 0.03;

    private final float[] brightness;
    private final float ground;
    private final float contrast;

    public Patch(float[] brightness) {
        this.brightness = brightness;
        ground = quantile(histogram(GROUND_MARGIN), 0.5);
        int[] middle = histogram(INK_MARGIN);
        float darker = quantile(middle, INK_SHARE) - ground;
        float lighter = quantile(middle, 1 - INK_SHARE) - ground;
        contrast = lighter > -darker ? lighter : darker;
    }

    public float ground() {
        return ground;
    }

    /** Returns the brightness of the ink less that of the ground. */
    public float contrast() {
        return contrast;
    }

    /**
     * Returns about 1 for ink and 0 for ground.
     *
     * @param leastContrast keeps noise, and print that shows through the paper, as faint as they are
     */
    public float[] ink(float leastContrast) {
        float scale = Math.copySign(1 / Math.max(Math.abs(contrast), leastContrast), contrast);
        float[] ink = new float[brightness.length];
        for (int pixel = 0; pixel < ink.length; pixel++) {
            ink[pixel] = Math.max(-1, Math.min(1.5f, (brightness[pixel] - ground) * scale));
        }
        return ink;
    }

    private int[] histogram(int margin) {
        int[] counts = new int[256];
        for (int y = margin; y < SIDE - margin; y++) {
            for (int x = margin; x < SIDE - margin; x++) {
                counts[Math.max(0, Math.min(255, Math.round(brightness[y * SIDE + x])))]++;
            }
        }
        return counts;
    }

    private static int quantile(int[] histogram, double share) {
        int total = 0;
        for (int count : histogram) {
            total += count;
        }
        int level = 0;
        for (int below = histogram[0]; below < share * total; below += histogram[level]) {
            level++;
        }
        return level;
    }
}
