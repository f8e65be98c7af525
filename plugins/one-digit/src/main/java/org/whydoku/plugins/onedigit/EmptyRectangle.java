package org.whydoku.plugins.onedigit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/**
 * A block whose places for a digit lie in one row and one column, and a line with two places, one of them in that row:
 * either its other place is true, or the block has the digit in that column. Rows and columns may change parts, and a
 * dual empty rectangle works both ways at once.
 */
@Extension
public final class EmptyRectangle implements Strategy {

    /** The block's places lie in the lines {@code entry} and {@code exit}; {@code link} holds the other two cells. */
    private record Route(int digit, int block, int entry, int exit, int link, int near, int far) {}

    private final List<Route> routes = new ArrayList<>();

    @Override
    public Technique technique() {
        return Technique.builder("empty-rectangle", Level.HARD, 120).rank(110).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry geometry = board.geometry();
        for (int digit = 1; digit <= geometry.size(); digit++) {
            for (int block = 2 * geometry.size(); block < geometry.houseCount(); block++) {
                int positions = board.positions(block, digit);
                if (Integer.bitCount(positions) >= 2 && !searchBlock(board, findings, digit, block, positions)) {
                    return;
                }
            }
        }
    }

    private boolean searchBlock(Board board, Findings findings, int digit, int block, int positions) {
        Geometry geometry = board.geometry();
        // The first place lies in the row or in the column of the cross, and the rest then tell the other line.
        int first = geometry.cellAt(block, Integer.numberOfTrailingZeros(positions));
        int row = geometry.row(first);
        int column = geometry.size() + geometry.column(first);
        int columnOfRest = lineOfRest(geometry, block, positions, row);
        int rowOfRest = lineOfRest(geometry, block, positions, column);
        return (columnOfRest < 0 || searchCross(board, findings, digit, block, row, columnOfRest))
                && (rowOfRest < 0 || rowOfRest == row || searchCross(board, findings, digit, block, rowOfRest, column))
                && findings.spend(geometry.size());
    }

    /** Returns the one crossing line that holds all the block's places outside a line, or -1. */
    private static int lineOfRest(Geometry geometry, int block, int positions, int line) {
        int found = -1;
        for (int rest = positions; rest != 0; rest &= rest - 1) {
            int cell = geometry.cellAt(block, Integer.numberOfTrailingZeros(rest));
            if (geometry.indexIn(line, cell) < 0) {
                int crossing = crossing(geometry, line, cell);
                if (found >= 0 && found != crossing) {
                    return -1;
                }
                found = crossing;
            }
        }
        return found;
    }

    private static int crossing(Geometry geometry, int line, int cell) {
        return geometry.houseOf(cell, line < geometry.size() ? 1 : 0);
    }

    private boolean searchCross(Board board, Findings findings, int digit, int block, int row, int column) {
        routes.clear();
        addRoutes(board, digit, block, row, column);
        int byRow = routes.size();
        addRoutes(board, digit, block, column, row);
        for (int index = 0; index < routes.size(); index++) {
            if (!describe(board, routes.get(index), findings.step()).report()) {
                return false;
            }
        }
        for (int first = 0; first < byRow; first++) {
            for (int second = byRow; second < routes.size(); second++) {
                StepBuilder step = describe(board, routes.get(first), findings.step());
                if (!describe(board, routes.get(second), step).variant("dual").report()) {
                    return false;
                }
            }
        }
        return true;
    }

    private void addRoutes(Board board, int digit, int block, int entry, int exit) {
        Geometry geometry = board.geometry();
        for (int rest = board.positions(entry, digit); rest != 0; rest &= rest - 1) {
            int near = geometry.cellAt(entry, Integer.numberOfTrailingZeros(rest));
            int link = crossing(geometry, entry, near);
            int others = board.positions(link, digit) & ~(1 << geometry.indexIn(link, near));
            if (Integer.bitCount(others) != 1 || link == exit || geometry.indexIn(block, near) >= 0) {
                continue;
            }
            int far = geometry.cellAt(link, Integer.numberOfTrailingZeros(others));
            int target = geometry.cellAt(exit, geometry.indexIn(link, far));
            // With no place in the entry's arm, the block points along the exit without any help.
            boolean bent = lineOfRest(geometry, block, board.positions(block, digit), exit) == entry;
            if (bent && board.has(target, digit) && geometry.indexIn(block, target) < 0) {
                routes.add(new Route(digit, block, entry, exit, link, near, far));
            }
        }
    }

    private static StepBuilder describe(Board board, Route route, StepBuilder step) {
        Geometry geometry = board.geometry();
        int digit = route.digit;
        int arm = board.positions(route.block, digit) & ~geometry.peersIn(route.block, route.near);
        int[] ends = new int[Integer.bitCount(arm) + 1];
        ends[0] = Candidate.of(route.far, digit);
        for (int index = 1; arm != 0; arm &= arm - 1) {
            ends[index++] = Candidate.of(geometry.cellAt(route.block, Integer.numberOfTrailingZeros(arm)), digit);
        }
        Proof chain = Proof.chain(List.of(
                Claim.forced(Candidate.of(route.near, digit), Truth.ofHouse(route.link, digit)),
                Claim.holds(Arrays.copyOfRange(ends, 1, ends.length), Proof.empty(Truth.ofHouse(route.block, digit)))));
        return step.digits("digit", Digits.of(digit))
                .houseTruth("block", route.block, digit)
                .houseTruth("link", route.link, digit)
                .markHouse("entry", route.entry)
                .markHouse("exit", route.exit)
                .markCell("near", route.near)
                .markCell("far", route.far)
                .eliminate(geometry.cellAt(route.exit, geometry.indexIn(route.link, route.far)), digit)
                .claim(Claim.holds(ends, chain));
    }
}
