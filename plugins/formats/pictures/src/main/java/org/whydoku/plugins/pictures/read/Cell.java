package org.whydoku.plugins.pictures.read;

import org.whydoku.plugins.pictures.read.GridView.Paint;

/** What one cell seems to show, on the evidence of its pixels alone. */
final class Cell {
    private final double[] chances;
    /** The chance that it holds nothing but small digits. */
    final double marks;
    /** The chance that it holds a digit too large for the grid, or another symbol. */
    final double foreign;
    /** The log odds that its digit is written by hand. */
    final double handwritten;
    /** The contrast of its ink, as a share of the lighter of ink and ground. */
    final double strength;

    final Paint paint;

    /** @param chances of each digit, and at 0 of none */
    Cell(double[] chances, double marks, double foreign, double handwritten, double strength, Paint paint) {
        this.chances = chances;
        this.marks = marks;
        this.foreign = foreign;
        this.handwritten = handwritten;
        this.strength = strength;
        this.paint = paint;
    }

    /** Returns the likeliest digit, or 0 for none. */
    int digit() {
        return likeliest(chances);
    }

    double certainty() {
        return chances[digit()];
    }

    double chance(int digit) {
        return chances[digit];
    }

    /** Returns the chance of each digit being the clue here, and at 0 of none, if a digit is a clue with this chance. */
    double[] asClue(double chanceOfClue) {
        double[] asClue = new double[chances.length];
        for (int digit = 1; digit < chances.length; digit++) {
            asClue[digit] = chances[digit] * chanceOfClue;
        }
        asClue[0] = chances[0] + (1 - chances[0]) * (1 - chanceOfClue);
        return asClue;
    }

    static int likeliest(double[] chances) {
        int best = 0;
        for (int index = 1; index < chances.length; index++) {
            best = chances[index] > chances[best] ? index : best;
        }
        return best;
    }
}
