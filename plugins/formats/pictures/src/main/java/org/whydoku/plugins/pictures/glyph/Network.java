package org.whydoku.plugins.pictures.glyph;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The digit model: a small convolutional network from a {@link Patch} to a {@link Guess}. */
public final class Network {
    private static final int VERSION = 1;
    private static final int BATCH = 64;

    private final List<Layer> layers = List.of(
            new Layer(Patch.SIDE, 1, 6, 2, 20, /* rectified= */ true),
            new Layer(14, 20, 4, 2, 40, /* rectified= */ true),
            new Layer(6, 40, 3, 1, 48, /* rectified= */ true),
            new Layer(4, 48, 4, 1, 128, /* rectified= */ true),
            new Layer(1, 128, 1, 1, Guess.OUTPUTS, /* rectified= */ false));

    private static final class Shipped {
        static final Network NETWORK = load();

        private static Network load() {
            try (InputStream in = Objects.requireNonNull(Network.class.getResourceAsStream("digits.model"))) {
                return read(new DataInputStream(new BufferedInputStream(in)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Returns the trained network, which all threads share. */
    public static Network shipped() {
        return Shipped.NETWORK;
    }

    public List<Layer> layers() {
        return layers;
    }

    /** Returns a guess for each {@linkplain Patch#ink picture of ink}. */
    public List<Guess> guess(List<float[]> inks) {
        List<Guess> guesses = new ArrayList<>();
        for (int from = 0; from < inks.size(); from += BATCH) {
            float[][] maps =
                    inks.subList(from, Math.min(inks.size(), from + BATCH)).toArray(new float[0][]);
            for (Layer layer : layers) {
                maps = layer.apply(layer.windows(maps));
            }
            for (float[] outputs : maps) {
                guesses.add(new Guess(outputs));
            }
        }
        return guesses;
    }

    /** Writes a version, and then each filter as a scale and a byte for each weight. */
    public void write(DataOutputStream out) throws IOException {
        out.writeInt(VERSION);
        for (Layer layer : layers) {
            for (float[] filter : layer.weights()) {
                float scale = Float.MIN_NORMAL;
                for (float weight : filter) {
                    scale = Math.max(scale, Math.abs(weight) / Byte.MAX_VALUE);
                }
                out.writeFloat(scale);
                for (float weight : filter) {
                    out.writeByte(Math.round(weight / scale));
                }
            }
        }
    }

    /** Reads what {@link #write} wrote. */
    public static Network read(DataInputStream in) throws IOException {
        if (in.readInt() != VERSION) {
            throw new IOException("the digit model is not of version " + VERSION);
        }
        Network network = new Network();
        for (Layer layer : network.layers) {
            for (float[] filter : layer.weights()) {
                float scale = in.readFloat();
                byte[] steps = new byte[filter.length];
                in.readFully(steps);
                for (int index = 0; index < filter.length; index++) {
                    filter[index] = scale * steps[index];
                }
            }
        }
        return network;
    }
}
