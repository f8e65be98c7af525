package org.whydoku.plugins.pictures.glyph;

/**
 * One convolution over square maps, which are laid out row by row with a pixel's channels side by side. A kernel as
 * large as its map makes it a dense layer.
 */
public final class Layer {
    private final int side;
    private final int channels;
    private final int kernel;
    private final int stride;
    private final boolean rectified;
    private final float[][] weights;

    Layer(int side, int channels, int kernel, int stride, int filters, boolean rectified) {
        this.side = side;
        this.channels = channels;
        this.kernel = kernel;
        this.stride = stride;
        this.rectified = rectified;
        weights = new float[filters][kernel * kernel * channels + 1];
    }

    /** Returns the live weights: a row for each filter, which ends with its bias. */
    public float[][] weights() {
        return weights;
    }

    /** Returns whether negative outputs become zero. */
    public boolean isRectified() {
        return rectified;
    }

    public int outputSide() {
        return (side - kernel) / stride + 1;
    }

    /** Returns what the kernel covers at each of its places in each map, with a 1 at the end for the bias. */
    public float[][] windows(float[][] maps) {
        int places = outputSide() * outputSide();
        int run = kernel * channels;
        float[][] windows = new float[maps.length * places][weights[0].length];
        for (int index = 0; index < windows.length; index++) {
            for (int row = 0; row < kernel; row++) {
                System.arraycopy(maps[index / places], start(index % places, row), windows[index], row * run, run);
            }
            windows[index][kernel * run] = 1;
        }
        return windows;
    }

    /** Adds {@link #windows} back up into maps, as learning needs to. */
    public float[][] folded(float[][] windows) {
        int places = outputSide() * outputSide();
        int run = kernel * channels;
        float[][] maps = new float[windows.length / places][side * side * channels];
        for (int index = 0; index < windows.length; index++) {
            float[] map = maps[index / places];
            float[] window = windows[index];
            for (int row = 0; row < kernel; row++) {
                int start = start(index % places, row);
                for (int offset = 0; offset < run; offset++) {
                    map[start + offset] += window[row * run + offset];
                }
            }
        }
        return maps;
    }

    /** Returns the output maps for the {@link #windows} of the input maps. */
    public float[][] apply(float[][] windows) {
        int places = outputSide() * outputSide();
        float[][] byFilter = Matrices.product(weights, Matrices.transposed(windows));
        float[][] maps = new float[windows.length / places][places * weights.length];
        for (int map = 0; map < maps.length; map++) {
            for (int filter = 0; filter < weights.length; filter++) {
                for (int place = 0; place < places; place++) {
                    float value = byFilter[filter][map * places + place];
                    maps[map][place * weights.length + filter] = rectified ? Math.max(0, value) : value;
                }
            }
        }
        return maps;
    }

    private int start(int place, int kernelRow) {
        return ((place / outputSide() * stride + kernelRow) * side + place % outputSide() * stride) * channels;
    }
}
