package org.whydoku.plugins.pictures.training;

/** What the network is shown, and the right answers. */
final class Example {
    final float[] ink;
    final int symbol;
    final boolean handwritten;
    final boolean upright;

    Example(float[] ink, int symbol, boolean handwritten, boolean upright) {
        this.ink = ink;
        this.symbol = symbol;
        this.handwritten = handwritten;
        this.upright = upright;
    }
}
