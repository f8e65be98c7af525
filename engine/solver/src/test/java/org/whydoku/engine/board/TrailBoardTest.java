package org.whydoku.engine.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;

class TrailBoardTest {
    enum Action {
        SET,
        REMOVE,
        SET_SINGLETONS,
        UNDO
    }

    @Provide
    Arbitrary<Geometry> geometries() {
        return Arbitraries.of(
                Geometry.of(4),
                Geometry.of(6),
                Geometry.of(7),
                Geometry.classic(),
                Geometry.builder(9)
                        .rules(List.of(Rules.DIAGONAL, Rules.ANTIKNIGHT))
                        .build(),
                Geometry.of(16));
    }

    @Property(tries = 150, seed = "1")
    void undoRestoresTheExactStateAfterAnyActions(
            @ForAll("geometries") Geometry geometry, @ForAll List<Action> actions, @ForAll long seed) {
        Random random = new Random(seed);
        TrailBoard board = new TrailBoard(Position.builder(geometry).build());
        Deque<List<Object>> earlier = new ArrayDeque<>();
        for (Action action : actions) {
            if (action != Action.UNDO) {
                earlier.push(stateOf(board));
                board.choose();
                act(action, board, random);
            } else if (!earlier.isEmpty()) {
                undoTo(earlier.pop(), board);
            }
        }
        while (!earlier.isEmpty()) {
            undoTo(earlier.pop(), board);
        }
        assertThat(board.choicePoints()).isZero();
    }

    @Property(tries = 100, seed = "2")
    void placesAlwaysMirrorCandidates(
            @ForAll("geometries") Geometry geometry, @ForAll List<Action> actions, @ForAll long seed) {
        Random random = new Random(seed);
        TrailBoard board = new TrailBoard(Position.builder(geometry).build());
        actions.forEach(action -> act(action, board, random));

        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int digit = 1; digit <= geometry.size(); digit++) {
                int places = 0;
                for (int index = 0; index < geometry.size(); index++) {
                    places |= board.has(geometry.cellAt(house, index), digit) ? 1 << index : 0;
                }
                assertThat(board.positions(house, digit)).isEqualTo(places);
            }
        }
    }

    @Property(tries = 100, seed = "3")
    void loneCellsAndDigitsAreThoseThatAScanFinds(
            @ForAll("geometries") Geometry geometry, @ForAll List<Action> actions, @ForAll long seed) {
        Random random = new Random(seed);
        TrailBoard board = new TrailBoard(Position.builder(geometry).build());
        for (Action action : actions) {
            if (action != Action.UNDO) {
                board.choose();
                act(action, board, random);
            } else if (board.choicePoints() > 0) {
                board.undo();
            }
            int expected = -1;
            assertThat(board.nextLoneCell(geometry.cellCount())).isEqualTo(-1);
            for (int cell = geometry.cellCount() - 1; cell >= 0; cell--) {
                expected = Digits.count(board.candidates(cell)) == 1 ? cell : expected;
                assertEquals(expected, board.nextLoneCell(cell));
            }
            for (int house = 0; house < geometry.houseCount(); house++) {
                int lone = 0;
                for (int digit = 1; digit <= geometry.size(); digit++) {
                    lone |= Integer.bitCount(board.positions(house, digit)) == 1 ? Digits.of(digit) : 0;
                }
                assertEquals(lone, board.loneDigits(house));
            }
        }
    }

    @Example
    void settingACellClearsItsHousesAndNotesTheSingletons() {
        TrailBoard board = new TrailBoard(Position.parse("12.............."));

        board.set(2, 3);

        assertThat(board.has(3, 3) || board.has(7, 3) || board.has(14, 3)).isFalse();
        assertThat(board.has(4, 3)).isTrue();
        assertThat(board.singletons().toArray()).containsExactly(Candidate.of(3, 4));
    }

    @Example
    void theTrailHoldsAWholeLargestGrid() {
        Geometry largest = Geometry.of(25);
        TrailBoard board = new TrailBoard(Position.builder(largest).build());
        List<Object> empty = stateOf(board);

        board.choose();
        for (int cell = 0; cell < largest.cellCount(); cell++) {
            int row = largest.row(cell);
            board.set(cell, (largest.column(cell) + 5 * row + row / 5) % 25 + 1);
        }

        assertThat(board.isSolved()).isTrue();
        undoTo(empty, board);
    }

    private static void undoTo(List<Object> state, TrailBoard board) {
        long revision = board.revision();
        board.undo();
        assertThat(stateOf(board)).isEqualTo(state);
        assertThat(board.revision()).isGreaterThan(revision);
    }

    private static void act(Action action, TrailBoard board, Random random) {
        int cell = random.nextInt(board.geometry().cellCount());
        int[] digits = Digits.toArray(board.candidates(cell));
        if (action == Action.SET_SINGLETONS) {
            board.setSingletons();
        } else if (digits.length > 0 && action == Action.SET) {
            board.set(cell, digits[random.nextInt(digits.length)]);
        } else if (digits.length > 0 && action == Action.REMOVE) {
            board.remove(cell, digits[random.nextInt(digits.length)]);
        }
    }

    private static List<Object> stateOf(TrailBoard board) {
        Geometry geometry = board.geometry();
        List<Object> state = new ArrayList<>(
                List.of(board.emptyCells(), board.isContradictory(), board.trailSize(), board.singletons()));
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            state.add(board.value(cell));
            state.add(board.candidates(cell));
        }
        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int digit = 1; digit <= geometry.size(); digit++) {
                state.add(board.positions(house, digit));
            }
        }
        return state;
    }
}
