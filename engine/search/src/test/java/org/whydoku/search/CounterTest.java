package org.whydoku.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

class CounterTest {
    private final Counter counter = Grids.counter();

    @Test
    void countsTheKnownNumbersOfFullGrids() {
        assertThat(counter.count(Position.builder(Geometry.of(4)).build(), 1000))
                .isEqualTo(288);
        assertThat(counter.count(Position.builder(Geometry.of(5)).build(), 1_000_000))
                .isEqualTo(161_280);
    }

    @ParameterizedTest
    @CsvSource({"4,", "6,", "7,", "9,", "9, diagonal", "9, antiknight", "12, windoku"})
    void aCellIsForcedExactlyIfNoSolutionHasAnotherDigitThere(int size, String rule) {
        Geometry geometry = rule == null ? Geometry.of(size) : Grids.withRules(size, rule);
        Set<Boolean> answers = new HashSet<>();
        for (int seed = 0; seed < 6; seed++) {
            Position puzzle = Grids.puzzle(geometry, 0.15 + 0.08 * seed, seed);
            int[] known = Grids.full(geometry, seed);
            int[] clues = new int[known.length];
            Arrays.setAll(clues, puzzle::givenCandidates);
            for (int cell = 0; cell < clues.length; cell++) {
                int[] others = clues.clone();
                others[cell] = Digits.all(size) & ~Digits.of(known[cell]);
                boolean forced = counter.isForced(geometry, clues, known, cell);

                assertThat(forced).isEqualTo(counter.count(geometry, others, 1) == 0);
                answers.add(forced);
            }
        }
        assertThat(answers).hasSize(2);
    }

    @Test
    void fillsAnEmptyGridOfEverySize() {
        for (int size = Geometry.MIN_SIZE; size <= Geometry.MAX_SIZE; size++) {
            Position empty = Position.builder(Geometry.of(size)).build();

            assertThat(counter.count(empty, 2)).isEqualTo(2);
            assertThat(Grids.solves(empty, counter.solution())).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 16, 25})
    void refutesAHouseWithMoreCellsThanDigitsForThem(int size) {
        Geometry geometry = Geometry.of(size);
        int[] candidates = Grids.empty(geometry);
        for (int row = 0; row <= size / 2; row++) {
            candidates[geometry.cell(row, size - 1)] = Digits.all(size / 2);
        }

        assertThat(counter.count(geometry, candidates, 2, 50_000)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9})
    void findsNoSolutionWhenPlacedDigitsClash(int size) {
        for (int peer : Geometry.of(size).peers(0)) {
            Position clash = Position.builder(Geometry.of(size))
                    .given(0, 3)
                    .place(peer, 3)
                    .build();

            assertThat(counter.count(clash, 2)).isZero();
        }
        assertThatThrownBy(counter::solution).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void solvesASukaku() {
        Position puzzle = Position.parse(Grids.ESCARGOT);
        Position.Builder sukaku = Position.builder(Geometry.classic());
        for (int cell = 0; cell < 81; cell++) {
            sukaku.givenCandidates(cell, puzzle.candidates(cell));
        }

        assertThat(counter.count(sukaku.build(), 2)).isOne();
        assertThat(Grids.solves(puzzle, counter.solution())).isTrue();
    }

    @Test
    void givesUpWhenPatienceRunsOut() {
        int[] candidates = Counter.candidatesOf(Position.parse(Grids.ESCARGOT));

        assertThat(counter.count(Geometry.classic(), candidates, 2, 1)).isEqualTo(SolutionCounter.UNKNOWN);
    }

    @Test
    void noSearchDependsOnAnEarlierOne() {
        Position puzzle = Grids.puzzle(Geometry.of(16), 0.4, 1);
        counter.count(puzzle, 1);
        int[] first = counter.solution();
        counter.count(Grids.puzzle(Geometry.of(16), 0.38, 2), 2000);
        counter.count(puzzle, 1);

        assertThat(counter.solution()).isEqualTo(first);
    }

    @Test
    void aSampleDependsOnItsSeed() {
        assertThat(Grids.full(Geometry.classic(), 1))
                .isEqualTo(Grids.full(Geometry.classic(), 1))
                .isNotEqualTo(Grids.full(Geometry.classic(), 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 16})
    void anEndlessCountStopsWhenTimeIsUpAndTheCounterStillWorks(int size) {
        Cancellation cancellation = new Cancellation();
        Counter timed = new Counter(cancellation);
        Position sparse = Grids.puzzle(Geometry.of(size), 0.15, 1);
        cancellation.allow(Duration.ofMillis(20));

        assertThatThrownBy(() -> timed.count(sparse, Long.MAX_VALUE)).isInstanceOf(CancellationException.class);
        cancellation.allow(null);
        assertThat(timed.count(sparse, 5)).isEqualTo(5);
    }
}
