package org.whydoku.plugins.pictures.training;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.whydoku.plugins.pictures.glyph.Guess;
import org.whydoku.plugins.pictures.glyph.Layer;
import org.whydoku.plugins.pictures.glyph.Matrices;
import org.whydoku.plugins.pictures.glyph.Network;

/** Backpropagation of the cross-entropy, with Adam. */
final class Learner {
    private static final float MEAN_MEMORY = 0.9f;
    private static final float SQUARE_MEMORY = 0.995f;
    private static final float DECAY = 0.02f;
    private static final float SIDE_QUESTION_WEIGHT = 0.5f;

    final Network network = new Network();
    private final List<Layer> layers = network.layers();
    private final List<float[][]> means = new ArrayList<>();
    private final List<float[][]> squares = new ArrayList<>();
    private int steps;

    Learner(RandomGenerator random) {
        for (Layer layer : layers) {
            float[][] weights = layer.weights();
            for (float[] filter : weights) {
                for (int index = 0; index < filter.length - 1; index++) {
                    filter[index] = (float) random.nextGaussian(0, Math.sqrt(2.0 / filter.length));
                }
            }
            means.add(new float[weights.length][weights[0].length]);
            squares.add(new float[weights.length][weights[0].length]);
        }
    }

    int steps() {
        return steps;
    }

    /** Learns from one batch, and returns the mean loss on its symbols. */
    double learn(List<Example> batch, double rate) {
        List<float[][]> windows = new ArrayList<>();
        List<float[][]> outputs = new ArrayList<>();
        float[][] maps = batch.stream().map(example -> example.ink).toArray(float[][]::new);
        for (Layer layer : layers) {
            windows.add(layer.windows(maps));
            maps = layer.apply(windows.get(windows.size() - 1));
            outputs.add(maps);
        }
        float[][] slopes = new float[batch.size()][Guess.OUTPUTS];
        double loss = 0;
        for (int index = 0; index < slopes.length; index++) {
            loss += judge(batch.get(index), maps[index], slopes[index]);
        }
        steps++;
        for (int depth = layers.size() - 1; depth >= 0; depth--) {
            Layer layer = layers.get(depth);
            float[][] byPlace = byPlace(layer, slopes, outputs.get(depth));
            if (depth > 0) {
                slopes = layer.folded(Matrices.product(byPlace, layer.weights()));
            }
            update(depth, Matrices.product(Matrices.transposed(byPlace), windows.get(depth)), rate);
        }
        return loss / batch.size();
    }

    /** Writes the slope of the loss for each output. Of a digit that is turned, only that is asked. */
    private static double judge(Example example, float[] outputs, float[] slopes) {
        if (example.symbol != Guess.EMPTY && example.symbol != Guess.MARKS) {
            slopes[Guess.UPRIGHT] = sideSlope(outputs[Guess.UPRIGHT], example.upright);
            slopes[Guess.HANDWRITTEN] = sideSlope(outputs[Guess.HANDWRITTEN], example.handwritten);
        }
        if (!example.upright) {
            return 0;
        }
        double sum = 0;
        for (int symbol = 0; symbol < Guess.SYMBOLS; symbol++) {
            sum += StrictMath.exp(outputs[symbol]);
        }
        for (int symbol = 0; symbol < Guess.SYMBOLS; symbol++) {
            slopes[symbol] = (float) (StrictMath.exp(outputs[symbol]) / sum - (symbol == example.symbol ? 1 : 0));
        }
        return StrictMath.log(sum) - outputs[example.symbol];
    }

    private static float sideSlope(float logOdds, boolean truth) {
        return SIDE_QUESTION_WEIGHT * (float) (1 / (1 + StrictMath.exp(-logOdds)) - (truth ? 1 : 0));
    }

    private static float[][] byPlace(Layer layer, float[][] slopes, float[][] outputs) {
        int filters = layer.weights().length;
        int places = slopes[0].length / filters;
        float[][] byPlace = new float[slopes.length * places][];
        for (int map = 0; map < slopes.length; map++) {
            for (int unit = 0; layer.isRectified() && unit < slopes[map].length; unit++) {
                slopes[map][unit] *= Math.signum(outputs[map][unit]);
            }
            for (int place = 0; place < places; place++) {
                byPlace[map * places + place] = Arrays.copyOfRange(slopes[map], place * filters, (place + 1) * filters);
            }
        }
        return byPlace;
    }

    private void update(int depth, float[][] slopes, double rate) {
        float step = (float) (rate * Math.sqrt(1 - StrictMath.pow(SQUARE_MEMORY, steps)));
        float kept = (float) (1 - rate * DECAY);
        for (int filter = 0; filter < slopes.length; filter++) {
            float[] slope = slopes[filter];
            float[] mean = means.get(depth)[filter];
            float[] square = squares.get(depth)[filter];
            float[] weights = layers.get(depth).weights()[filter];
            for (int index = 0; index < slope.length; index++) {
                // The tiny terms keep an idle unit's averages from becoming subnormal, which is slow.
                mean[index] = MEAN_MEMORY * mean[index] + (1 - MEAN_MEMORY) * slope[index] + 1e-20f;
                square[index] =
                        SQUARE_MEMORY * square[index] + (1 - SQUARE_MEMORY) * slope[index] * slope[index] + 1e-12f;
                weights[index] = kept * weights[index] - step * mean[index] / (float) Math.sqrt(square[index]);
            }
        }
    }

    void save(DataOutputStream out) throws IOException {
        out.writeInt(steps);
        for (float[] row : state()) {
            for (float value : row) {
                out.writeFloat(value);
            }
        }
    }

    void restore(DataInputStream in) throws IOException {
        steps = in.readInt();
        for (float[] row : state()) {
            for (int index = 0; index < row.length; index++) {
                row[index] = in.readFloat();
            }
        }
    }

    private List<float[]> state() {
        List<float[]> rows = new ArrayList<>();
        for (int depth = 0; depth < layers.size(); depth++) {
            rows.addAll(Arrays.asList(layers.get(depth).weights()));
            rows.addAll(Arrays.asList(means.get(depth)));
            rows.addAll(Arrays.asList(squares.get(depth)));
        }
        return rows;
    }
}
