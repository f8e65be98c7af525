package org.whydoku.api.export;

import java.util.Optional;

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

    /** Returns the number under which the pictures of a net show the move, counted from 1. A chain's links have 0. */
    default int number() {
        return 0;
    }

    /**
     * A long net is told in <em>stages</em> of a few moves, each on a clean board. The first move of each has a
     * backdrop, which can be drawn in place of all the frames that it stands on: its placements are the digits that are
     * taken as placed by then, those that are supposed with that tone, and its eliminations the candidates that are out.
     */
    default Optional<Picture> backdrop() {
        return Optional.empty();
    }
}
