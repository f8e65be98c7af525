package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;

/** Which candidates are worth refuting, and how much the loss of each would help. */
public final class Suspects {
    private static final double PER_NEW_PAIR = 0.3;
    private static final double PER_ROOT_OF_MOVES = 1.0;

    private Suspects() {}

    /** Returns the digits of a cell that are not known to be in a solution. */
    public static int digits(Board board, int cell) {
        return board.candidates(cell) & ~board.witnessed(cell);
    }

    /** Returns all candidates that are not known to be in a solution. */
    public static List<Integer> all(Board board) {
        List<Integer> suspects = new ArrayList<>();
        for (int cell = 0; cell < board.geometry().cellCount(); cell++) {
            for (int rest = digits(board, cell); rest != 0; rest &= rest - 1) {
                suspects.add(Candidate.of(cell, Digits.first(rest)));
            }
        }
        return suspects;
    }

    /** Returns 1 for an elimination that leads nowhere, and more for one that makes strong links or forces moves. */
    public static double worth(Net net, int candidate) {
        Geometry geometry = net.geometry();
        int cell = Candidate.cell(candidate);
        int pairs = leavesPair(net, Truth.ofCell(cell));
        for (int index = 0; index < geometry.houseCountOf(cell); index++) {
            pairs += leavesPair(net, Truth.ofHouse(geometry.houseOf(cell, index), Candidate.digit(candidate)));
        }
        int mark = net.mark();
        net.exclude(candidate, null);
        int moves = net.mark() - mark - 1;
        net.undo(mark);
        return 1 + PER_NEW_PAIR * pairs + PER_ROOT_OF_MOVES * Math.sqrt(moves);
    }

    private static int leavesPair(Net net, int truth) {
        return Integer.bitCount(net.members(truth)) == 3 ? 1 : 0;
    }
}
