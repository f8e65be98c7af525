package org.whydoku.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

class TrueCandidatesTest {
    private final Counter counter = Grids.counter();

    @ParameterizedTest
    @ValueSource(ints = {6, 9})
    void aDigitIsWitnessedExactlyIfPlacingItLeavesASolution(int size) {
        for (int seed = 0; seed < 10; seed++) {
            Position position = Grids.thinned(Grids.puzzle(Geometry.of(size), 0.35, seed), seed, seed);
            TrueCandidates found = counter.trueCandidates(position, 1_000_000);

            assertThat(found.isComplete()).isTrue();
            for (int cell = 0; cell < size * size; cell++) {
                for (int digit = 1; digit <= size; digit++) {
                    int[] trial = Counter.candidatesOf(position);
                    trial[cell] &= Digits.of(digit);
                    assertThat(Digits.has(found.witnessed(cell), digit))
                            .isEqualTo(counter.count(position.geometry(), trial, 1) == 1);
                }
            }
        }
    }

    @Test
    void whatTheEffortDoesNotReachIsUndecided() {
        TrueCandidates found =
                counter.trueCandidates(Position.builder(Geometry.of(16)).build(), 500);

        assertThat(found.isComplete()).isFalse();
        for (int cell = 0; cell < 256; cell++) {
            assertThat(found.witnessed(cell)).isNotZero();
            assertThat(found.witnessed(cell) ^ found.undecided(cell)).isEqualTo(Digits.all(16));
        }
    }
}
