package org.whydoku.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Technique;

/** What one test works on, the smallest first: puzzles with one solution and with several, and positions on their way. */
final class Material {
    private static final int POSITIONS_OF_A_PUZZLE = 4;

    private final List<Position> puzzles = new ArrayList<>();
    private final List<Sample> samples = new ArrayList<>();
    private final long seed;
    private final int classicPuzzles;

    Material(long seed, int classicPuzzles, List<Position> own) {
        this.seed = seed;
        this.classicPuzzles = classicPuzzles;
        SamplePositions source = new SamplePositions(seed);
        List<Geometry> grids = new ArrayList<>(SamplePositions.geometries());
        grids.addAll(Collections.nCopies(classicPuzzles, Geometry.classic()));
        for (Geometry grid : grids) {
            Position puzzle = source.hardPuzzle(grid);
            add(puzzle, source.along(puzzle, POSITIONS_OF_A_PUZZLE));
            samples.add(new Sample(source.partlySolved(puzzle)));
            Position loose = source.loosened(puzzle);
            add(loose, source.along(loose, POSITIONS_OF_A_PUZZLE / 2));
        }
        for (Position position : own) {
            add(position, List.of(position));
        }
        // The extremes catch code that counts on a clue, or on few cells and digits.
        samples.add(new Sample(Position.builder(Geometry.of(4)).build()));
        samples.add(new Sample(source.wellFilled(Geometry.of(16))));
        samples.add(new Sample(source.wellFilled(Geometry.of(25))));
        puzzles.sort(Comparator.comparingLong(Problem::sizeOf));
        samples.sort(Comparator.comparingLong(sample -> Problem.sizeOf(sample.position)));
    }

    private void add(Position puzzle, List<Position> positions) {
        puzzles.add(puzzle);
        for (Position position : positions) {
            samples.add(new Sample(position));
        }
    }

    /** Returns the samples, and some with constraints: of the technique's own kinds, or else cages, which none may mind. */
    List<Sample> samplesFor(Technique technique, List<ConstraintKind> loaded) {
        List<ConstraintKind> own = loaded.stream()
                .filter(kind -> technique.kinds().contains(kind.id()))
                .toList();
        List<ConstraintKind> kinds = own.isEmpty() ? List.of(new SampleCage()) : own;
        RandomClues clues = new RandomClues(seed);
        SamplePositions source = new SamplePositions(seed);
        List<Sample> all = new ArrayList<>(samples);
        for (int count = 0; count < (technique.needsConstraints() ? classicPuzzles : 1); count++) {
            Geometry grid = Geometry.of(count % 2 == 0 ? 6 : 9);
            Position puzzle = source.puzzle(clues.constrained(grid, kinds, 2 * grid.size() / kinds.size() + 1));
            source.along(puzzle, POSITIONS_OF_A_PUZZLE).forEach(position -> all.add(new Sample(position)));
        }
        return all;
    }

    /** Returns up to this many puzzles, spread over all sizes. */
    List<Position> puzzles(int most) {
        return spread(puzzles, most);
    }

    /** Returns up to this many puzzles, and as many positions with progress. */
    List<Position> positions(int most) {
        List<Position> positions = puzzles(most);
        positions.addAll(spread(samples.stream().map(sample -> sample.position).toList(), most));
        return positions;
    }

    private static List<Position> spread(List<Position> all, int most) {
        List<Position> chosen = new ArrayList<>();
        int count = Math.min(most, all.size());
        for (int index = 0; index < count; index++) {
            chosen.add(all.get(index * (all.size() - 1) / Math.max(1, count - 1)));
        }
        return chosen;
    }
}
