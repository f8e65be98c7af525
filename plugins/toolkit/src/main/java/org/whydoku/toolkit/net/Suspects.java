package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Arrays;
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

    /** Returns the live candidates that are false if any of these, of which there is at least one, is true. */
    public static int[] against(Net net, int[] options) {
        Geometry geometry = net.geometry();
        int cell = Candidate.cell(options[0]);
        int peers = geometry.peerCount(cell);
        int[] found = new int[peers + geometry.size()];
        int count = 0;
        for (int index = 0; index < found.length; index++) {
            int candidate = index < peers
                    ? Candidate.of(geometry.peer(cell, index), Candidate.digit(options[0]))
                    : Candidate.of(cell, index - peers + 1);
            if (net.isLive(candidate) && net.conflictsWithAll(candidate, options)) {
                found[count++] = candidate;
            }
        }
        Arrays.sort(found, 0, count);
        return Arrays.copyOf(found, count);
    }

    /** Returns the candidates that the moves of a refutation disprove: its assumption, and any that would do as well. */
    public static int[] refutedBy(Net net, Refutation refutation) {
        int[] denials = refutation.denials();
        return denials.length == 0 ? new int[] {refutation.assumption()} : against(net, denials);
    }

    /** Returns 1 for each elimination that leads nowhere, and more for those that make strong links or force moves. */
    public static double worth(Net net, int... eliminations) {
        int mark = net.mark();
        int excluded = 0;
        int pairs = 0;
        for (int candidate : eliminations) {
            if (net.isLive(candidate)) {
                excluded++;
                pairs += pairsLeft(net, candidate);
                if (!net.exclude(candidate, null)) {
                    break;
                }
            }
        }
        int moves = net.mark() - mark - excluded;
        net.undo(mark);
        return excluded + PER_NEW_PAIR * pairs + PER_ROOT_OF_MOVES * Math.sqrt(moves);
    }

    private static int pairsLeft(Net net, int candidate) {
        Geometry geometry = net.geometry();
        int cell = Candidate.cell(candidate);
        int pairs = leavesPair(net, Truth.ofCell(cell));
        for (int index = 0; index < geometry.houseCountOf(cell); index++) {
            pairs += leavesPair(net, Truth.ofHouse(geometry.houseOf(cell, index), Candidate.digit(candidate)));
        }
        return pairs;
    }

    private static int leavesPair(Net net, int truth) {
        return Integer.bitCount(net.members(truth)) == 3 ? 1 : 0;
    }
}
