package org.whydoku.engine.narrate;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;
import org.whydoku.api.export.Picture;

/** Cuts the moves of a net into stages, each of which has room in one picture. No stage runs into a case or out of one. */
final class Stages {
    private static final int MOST_MOVES = 6;
    private static final int MOST_ARROWS = 14;
    /** A case's last move may overfill its stage by this many arrows, and so be spared a picture of its own. */
    private static final int LEEWAY = 6;

    private final WalkState state;
    private final BitSet outBefore = new BitSet();
    private final Deque<int[]> suppositions = new ArrayDeque<>();
    private boolean closed = true;
    private int moves;
    private int arrows;

    Stages(WalkState state) {
        this.state = state;
    }

    /** Begins a case, in which these candidates are supposed. */
    void enter(int[] node) {
        suppositions.push(node);
        closed = true;
    }

    void leave() {
        suppositions.pop();
        closed = true;
    }

    /** Returns the backdrop if a stage begins with this move, before which the state had this {@code mark}. */
    Optional<Picture> add(Picture move, int mark, boolean endsCase) {
        boolean fits = endsCase
                ? arrows + arrowsOf(move) <= MOST_ARROWS + LEEWAY
                : moves < MOST_MOVES && (moves < 2 || arrows + arrowsOf(move) <= MOST_ARROWS);
        Optional<Picture> backdrop = closed || !fits ? Optional.of(open(mark)) : Optional.empty();
        moves++;
        arrows += arrowsOf(move);
        return backdrop;
    }

    private Picture open(int mark) {
        int[] out = state.outAt(mark);
        outBefore.clear();
        Arrays.stream(out).forEach(outBefore::set);
        closed = false;
        moves = 0;
        arrows = 0;
        int[] placed = state.placedAt(mark);
        Drawing backdrop = new Drawing().conclude(placed, out);
        suppositions.forEach(node ->
                backdrop.candidates(Nodes.where(node, each -> Nodes.contains(placed, each)), Drawing.ASSUMED));
        return backdrop;
    }

    /** What was out when the stage began is not on its board, and needs no arrow. */
    private int arrowsOf(Picture move) {
        return (int) move.arrows().stream()
                .filter(arrow -> !outBefore.get(arrow.isStrong() ? arrow.from()[0] : arrow.to()[0]))
                .count();
    }
}
