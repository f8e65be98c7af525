package org.whydoku.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;
import org.whydoku.search.TrueCandidates;

/** Makes positions in which singles are used up, as harder techniques meet them. The same seed gives the same ones. */
public final class SamplePositions {
    private static final long PATIENCE = 200;
    private static final long EFFORT = 20_000;
    private static final int ATTEMPTS = 12;

    private final Random random;
    private final Counter counter = new Counter(new Cancellation());

    public SamplePositions(long seed) {
        random = new Random(seed);
    }

    /** Returns grids of several sizes, with and without boxes, and with every variant rule. */
    public static List<Geometry> geometries() {
        return List.of(
                Geometry.of(4),
                Geometry.of(6),
                Geometry.of(7),
                Geometry.of(8),
                Geometry.builder(6)
                        .regions("111222113224133244533446553466555666".chars().toArray())
                        .build(),
                Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build(),
                Geometry.builder(9).rules(List.of(Rules.WINDOKU)).build(),
                Geometry.builder(9).rules(List.of(Rules.DISJOINT)).build(),
                Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build(),
                Geometry.builder(9).rules(List.of(Rules.ANTIKING)).build(),
                Geometry.of(12));
    }

    /** Returns a puzzle with one solution and few clues to spare. */
    public Position puzzle(Geometry geometry) {
        int[] clues = new int[geometry.cellCount()];
        Arrays.fill(clues, Digits.all(geometry.size()));
        if (counter.sample(geometry, clues, random.nextLong(), Long.MAX_VALUE) != 1) {
            throw new IllegalArgumentException("no grid fills " + geometry);
        }
        int[] solution = counter.solution();
        Arrays.setAll(clues, cell -> Digits.of(solution[cell]));
        Position.Builder puzzle = Position.builder(geometry);
        for (int cell : shuffledCells(geometry)) {
            clues[cell] = Digits.all(geometry.size()) & ~Digits.of(solution[cell]);
            boolean needed = counter.count(geometry, clues, 1, PATIENCE) != 0;
            clues[cell] = needed ? Digits.of(solution[cell]) : Digits.all(geometry.size());
            puzzle.given(cell, needed ? solution[cell] : 0);
        }
        return puzzle.build();
    }

    /** Returns a puzzle with a random share of its solution placed, and its singles still open. */
    Position partlySolved(Position puzzle) {
        counter.count(puzzle, 1);
        int[] solution = counter.solution();
        Position.Builder builder = puzzle.toBuilder();
        for (int cell : shuffledCells(puzzle.geometry()).subList(0, random.nextInt(solution.length))) {
            if (puzzle.given(cell) == 0) {
                builder.place(cell, solution[cell]);
            }
        }
        return builder.build();
    }

    /** Returns a position with some three clues in five cells, which is quick to make and to solve at any size. */
    Position wellFilled(Geometry geometry) {
        Position.Builder puzzle = Position.builder(geometry);
        int height = geometry.boxHeight();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int row = geometry.row(cell);
            int shift = row % height * geometry.boxWidth() + row / height;
            puzzle.given(cell, random.nextInt(5) < 3 ? (shift + geometry.column(cell)) % geometry.size() + 1 : 0);
        }
        TrailBoard board = new TrailBoard(puzzle.build());
        board.setSingletons();
        return board.isSolved() ? puzzle.build() : board.snapshot();
    }

    /** Returns the puzzle less one or two clues, which as a rule leaves several solutions. */
    public Position loosened(Position puzzle) {
        Position.Builder builder = puzzle.toBuilder();
        shuffledCells(puzzle.geometry()).stream()
                .filter(cell -> puzzle.given(cell) != 0)
                .limit(1L + random.nextInt(2))
                .forEach(cell -> builder.given(cell, 0));
        return builder.build();
    }

    /** Returns a puzzle that singles do not finish, if a few attempts find one. */
    public Position hardPuzzle(Geometry geometry) {
        Position puzzle = puzzle(geometry);
        for (int attempt = 1; attempt < ATTEMPTS && fallsToSingles(puzzle); attempt++) {
            puzzle = puzzle(geometry);
        }
        return puzzle;
    }

    /** Returns positions on the way from a puzzle towards its solutions, as more and more false candidates go. */
    public List<Position> along(Position puzzle, int most) {
        List<Integer> wrong = new ArrayList<>();
        TrueCandidates truth = counter.trueCandidates(puzzle, EFFORT);
        for (int cell = 0; cell < puzzle.geometry().cellCount(); cell++) {
            for (int digit :
                    Digits.toArray(puzzle.candidates(cell) & ~truth.witnessed(cell) & ~truth.undecided(cell))) {
                wrong.add(Candidate.of(cell, digit));
            }
        }
        Collections.shuffle(wrong, random);
        List<Position> positions = new ArrayList<>();
        TrailBoard board = new TrailBoard(puzzle);
        board.setSingletons();
        positions.add(board.isSolved() ? puzzle : board.snapshot());
        int gap = 0;
        for (int candidate : wrong) {
            if (board.has(candidate) && positions.size() < most) {
                board.remove(Candidate.cell(candidate), Candidate.digit(candidate));
                board.setSingletons();
                if (!board.isSolved() && ++gap % 4 == 0) {
                    positions.add(board.snapshot());
                }
            }
        }
        return positions;
    }

    private static boolean fallsToSingles(Position puzzle) {
        TrailBoard board = new TrailBoard(puzzle);
        board.setSingletons();
        return board.isSolved();
    }

    private List<Integer> shuffledCells(Geometry geometry) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            cells.add(cell);
        }
        Collections.shuffle(cells, random);
        return cells;
    }
}
