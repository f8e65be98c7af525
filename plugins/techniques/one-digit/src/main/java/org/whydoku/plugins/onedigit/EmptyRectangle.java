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
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.fish.OneDigitTargets;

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
        for (int digit : Bits.digits(OneDigitTargets.on(board).digits())) {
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
        for (int place : Bits.indexes(positions)) {
            int cell = geometry.cellAt(block, place);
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
            if (!report(board, routes.get(index), findings)) {
                return false;
            }
        }
        for (int first = 0; first < byRow; first++) {
            for (int second = byRow; second < routes.size(); second++) {
                if (routes.get(first).far == routes.get(second).far
                        && !reportDual(board, routes.get(first), routes.get(second), findings)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void addRoutes(Board board, int digit, int block, int entry, int exit) {
        Geometry geometry = board.geometry();
        for (int place : Bits.indexes(board.positions(entry, digit))) {
            int near = geometry.cellAt(entry, place);
            int link = crossing(geometry, entry, near);
            int others = board.positions(link, digit) & ~(1 << geometry.indexIn(link, near));
            if (Integer.bitCount(others) != 1 || link == exit || geometry.indexIn(block, near) >= 0) {
                continue;
            }
            int far = geometry.cellAt(link, Integer.numberOfTrailingZeros(others));
            int target = geometry.cellAt(exit, geometry.indexIn(link, far));
            // With no place in the entry's arm, the block points along the exit without any help.
            boolean bent = lineOfRest(geometry, block, board.positions(block, digit), exit) == entry;
            if (bent
                    && board.has(target, digit)
                    && geometry.indexIn(block, target) < 0
                    && hasExit(board, block, digit, near)) {
                routes.add(new Route(digit, block, entry, exit, link, near, far));
            }
        }
    }

    /** A near end that sees all the block's places, as it may under a variant's rules, is false without any rectangle. */
    private static boolean hasExit(Board board, int block, int digit, int near) {
        return (board.positions(block, digit) & ~board.geometry().peersIn(block, near)) != 0;
    }

    private static boolean report(Board board, Route route, Findings findings) {
        int[] arm = exitArm(board, route);
        int[] ends = Arrays.copyOf(arm, arm.length + 1);
        ends[arm.length] = Candidate.of(route.far, route.digit);
        int target = board.geometry().cellAt(route.exit, board.geometry().indexIn(route.link, route.far));
        return describe(route, findings.step())
                .eliminate(target, route.digit)
                .claim(Claim.holds(ends, Proof.chain(List.of(toNear(route), toArm(route, arm)))))
                .report();
    }

    /** With one far end for both routes, the chain comes back to it, and each near end is the other's target. */
    private static boolean reportDual(Board board, Route out, Route back, Findings findings) {
        int far = Candidate.of(out.far, out.digit);
        Claim toFar = Claim.forced(far, Truth.ofHouse(back.link, back.digit));
        return describe(back, describe(out, findings.step()))
                .variant("dual")
                .eliminate(out.near, out.digit)
                .eliminate(back.near, back.digit)
                .claim(Claim.holds(far, Proof.chain(List.of(toNear(out), toArm(out, exitArm(board, out)), toFar))))
                .report();
    }

    /** Returns the block's candidates that the near end does not rule out. */
    private static int[] exitArm(Board board, Route route) {
        Geometry geometry = board.geometry();
        int rest = board.positions(route.block, route.digit) & ~geometry.peersIn(route.block, route.near);
        int[] arm = new int[Integer.bitCount(rest)];
        for (int index = 0; rest != 0; rest &= rest - 1) {
            arm[index++] = Candidate.of(geometry.cellAt(route.block, Integer.numberOfTrailingZeros(rest)), route.digit);
        }
        return arm;
    }

    private static Claim toNear(Route route) {
        return Claim.forced(Candidate.of(route.near, route.digit), Truth.ofHouse(route.link, route.digit));
    }

    private static Claim toArm(Route route, int[] arm) {
        return Claim.holds(arm, Proof.empty(Truth.ofHouse(route.block, route.digit)));
    }

    private static StepBuilder describe(Route route, StepBuilder step) {
        return step.digits("digit", Digits.of(route.digit))
                .houseTruth("block", route.block, route.digit)
                .houseTruth("link", route.link, route.digit)
                .markHouse("entry", route.entry)
                .markHouse("exit", route.exit)
                .markCell("near", route.near)
                .markCell("far", route.far);
    }
}
