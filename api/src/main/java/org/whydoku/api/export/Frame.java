package org.whydoku.api.export;

/** One move in the walk through a chain or a net. Only the host implements it. */
public interface Frame {

    /** Returns the move in a sentence. */
    String text();

    /** Returns how many assumptions enclose the move, for indenting. */
    int depth();

    /**
     * Returns the index of the latest earlier frame that still stands, or -1. To show the state of the argument, draw
     * the pictures of the parent, its parent and so on, and then this frame's.
     */
    int parent();

    /** Returns what this move adds to the picture. */
    Picture picture();
}
