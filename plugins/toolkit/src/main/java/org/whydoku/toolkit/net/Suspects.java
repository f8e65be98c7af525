package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.Bits;

/** Which candidates are worth refuting. */
public final class Suspects {
    private Suspects() {}

    /** Returns all candidates that are not known to be in a solution. */
    public static List<Integer> all(Board board) {
        List<Integer> suspects = new ArrayList<>();
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            for (int digit : Bits.digits(board.candidates(cell) & ~board.witnessed(cell))) {
                suspects.add(Candidate.of(cell, digit));
            }
        }
        return suspects;
    }
}
