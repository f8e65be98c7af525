package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.export.Picture;

/**
 * The overview of a net that is too large for one picture: each outermost supposition, with an arrow straight to what
 * it refutes on the way and to where it ends.
 */
final class Skeleton {
    private final List<Picture> parts = new ArrayList<>();
    /** Empty if something is supposed false, for which there is no arrow to what is then false too. */
    private int[] supposed = Nodes.NONE;

    List<Picture> parts() {
        return parts;
    }

    /** Takes a move that stands under no supposition, or makes one. */
    void add(Picture move) {
        parts.add(move);
    }

    void suppose(int[] node, boolean isTrue) {
        supposed = isTrue ? node : Nodes.NONE;
    }

    /** Takes a move in which candidates turn out false under the supposition, without its reasons for that. */
    void leadTo(Picture move, int[] refuted) {
        Drawing part = new Drawing();
        move.houses().forEach((house, tone) -> part.houses(new int[] {house}, tone));
        move.cells().forEach((cell, tone) -> part.cells(new int[] {cell}, tone));
        move.constraints().forEach((index, tone) -> part.constraints(new int[] {index}, tone));
        move.candidates().forEach((candidate, tone) -> part.candidates(new int[] {candidate}, tone));
        move.numbers().forEach((candidate, number) -> part.number(new int[] {candidate}, number));
        for (int candidate : refuted) {
            part.arrow(supposed, new int[] {candidate}, false);
        }
        move.arrows().stream()
                .filter(Picture.Arrow::isStrong)
                .forEach(arrow -> part.arrow(arrow.from(), arrow.to(), true));
        parts.add(part);
    }
}
