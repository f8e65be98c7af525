package org.whydoku.plugins.fish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.testkit.SamplePositions;
import org.whydoku.testkit.StrategyTester;

class LineFishDefinitionTest {

    private final StrategyTester tester =
            StrategyTester.of(Swordfish::new, FinnedSwordfish::new, SashimiSwordfish::new);

    @Test
    void swordfishRemoveExactlyWhatTryingEveryBaseAndCoverRemoves() {
        SamplePositions samples = new SamplePositions(3);
        List<Geometry> geometries = new ArrayList<>(Collections.nCopies(10, Geometry.classic()));
        geometries.add(Geometry.of(8));
        geometries.add(Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build());
        int removals = 0;
        for (Geometry geometry : geometries) {
            for (Position position : samples.along(samples.hardPuzzle(geometry), 3)) {
                TrailBoard board = new TrailBoard(position);
                Set<Integer> found = new TreeSet<>();
                tester.steps(position)
                        .forEach(step -> IntStream.of(step.eliminations()).forEach(found::add));
                for (int cell = 0; cell < geometry.cellCount(); cell++) {
                    for (int digit : Digits.toArray(board.candidates(cell))) {
                        if (!isPointedAt(board, cell, digit)) {
                            boolean expected =
                                    hasFish(board, cell, digit, 0) || hasFish(board, cell, digit, geometry.size());
                            assertThat(found.contains(Candidate.of(cell, digit)))
                                    .as("%d in %s of %s", digit, geometry.cellName(cell), position)
                                    .isEqualTo(expected);
                            removals += expected ? 1 : 0;
                        }
                    }
                }
            }
        }
        assertThat(removals).isGreaterThan(10);
    }

    /** One line removes such a candidate, so any fish around that line is padding. */
    private static boolean isPointedAt(TrailBoard board, int cell, int digit) {
        Geometry geometry = board.geometry();
        return IntStream.range(0, 2 * geometry.size())
                .anyMatch(line -> board.positions(line, digit) != 0
                        && (board.positions(line, digit) & ~geometry.peersIn(line, cell)) == 0);
    }

    /** The base is among the lines from {@code first} on: the rows, or else the columns. */
    private static boolean hasFish(TrailBoard board, int cell, int digit, int first) {
        Geometry geometry = board.geometry();
        int ownLine = first == 0 ? geometry.row(cell) : geometry.column(cell);
        int ownCrossing = first == 0 ? geometry.column(cell) : geometry.row(cell);
        for (int base = 0; base < 1 << geometry.size(); base++) {
            if (Integer.bitCount(base) != 3 || (base & (1 << ownLine)) != 0) {
                continue;
            }
            int body = 0;
            int unseen = 0;
            boolean open = true;
            for (int rest = base; rest != 0; rest &= rest - 1) {
                int line = first + Integer.numberOfTrailingZeros(rest);
                body |= board.positions(line, digit);
                unseen |= board.positions(line, digit) & ~geometry.peersIn(line, cell);
                open &= Integer.bitCount(board.positions(line, digit)) >= 2;
            }
            if (open
                    && (body & (1 << ownCrossing)) != 0
                    && Integer.bitCount(unseen) <= 2
                    && Integer.bitCount(body) >= 3) {
                return true;
            }
        }
        return false;
    }
}
