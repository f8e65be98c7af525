package org.whydoku.plugins.pictures.glyph;

/** What the network makes of a patch: a score for each symbol, and the log odds that it is handwritten and upright. */
public final class Guess {
    /** The symbol of a blank cell. Symbols 1 to 9 are the digits, and 10 to 16 the letters A to G. */
    public static final int EMPTY = 0;
    /** The symbol of the number 10, which those of 11 to 16 follow. */
    public static final int TEN = 17;

    public static final int ZERO = 24;
    /** The symbol of a cell with nothing but small digits. */
    public static final int MARKS = 25;

    public static final int SYMBOLS = 26;
    public static final int HANDWRITTEN = SYMBOLS;
    public static final int UPRIGHT = SYMBOLS + 1;
    public static final int OUTPUTS = SYMBOLS + 2;

    private final float[] outputs;

    Guess(float[] outputs) {
        this.outputs = outputs;
    }

    /** Returns the verdict of two views of one thing. */
    public Guess with(Guess other) {
        float[] mean = new float[OUTPUTS];
        for (int output = 0; output < OUTPUTS; output++) {
            mean[output] = (outputs[output] + other.outputs[output]) / 2;
        }
        return new Guess(mean);
    }

    /** Returns the chance of each of these symbols, given that it is one of them. */
    public double[] chances(int... symbols) {
        double top = Double.NEGATIVE_INFINITY;
        for (int symbol : symbols) {
            top = Math.max(top, outputs[symbol]);
        }
        double[] chances = new double[symbols.length];
        double sum = 0;
        for (int index = 0; index < symbols.length; index++) {
            chances[index] = Math.exp(outputs[symbols[index]] - top);
            sum += chances[index];
        }
        for (int index = 0; index < symbols.length; index++) {
            chances[index] /= sum;
        }
        return chances;
    }

    /** Returns the symbol with the highest score. */
    public int likeliest() {
        int best = 0;
        for (int symbol = 1; symbol < SYMBOLS; symbol++) {
            best = outputs[symbol] > outputs[best] ? symbol : best;
        }
        return best;
    }

    public double handwritten() {
        return outputs[HANDWRITTEN];
    }

    public double upright() {
        return outputs[UPRIGHT];
    }
}
