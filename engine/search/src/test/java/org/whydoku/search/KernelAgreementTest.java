package org.whydoku.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sat4j.specs.TimeoutException;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.search.band.BandKernel;
import org.whydoku.search.learning.LearningKernel;

class KernelAgreementTest {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    private final BandKernel band = new BandKernel(new Cancellation());
    private final LearningKernel learning = new LearningKernel(Geometry.classic(), new Cancellation());

    static List<Geometry> geometries() {
        return List.of(
                Geometry.of(4),
                Geometry.of(7),
                Geometry.classic(),
                Geometry.of(12),
                Geometry.builder(5)
                        .regions("aaabbaabbbcccddcceddeeeed".chars().toArray())
                        .build(),
                Grids.withRules(6, "antiking"),
                Grids.withRules(8, "disjoint"),
                Grids.withRules(9, "antiknight"),
                Grids.withRules(9, "diagonal", "windoku"));
    }

    @Test
    void theKernelsCountAlikeOnPositionsWithNoneOneAndManySolutions() {
        Set<Long> counts = new HashSet<>();
        for (int seed = 0; seed < 600; seed++) {
            Position position =
                    Grids.thinned(Grids.puzzle(Geometry.classic(), 0.3 + seed % 5 * 0.05, seed), seed % 30, seed);
            int[] candidates = Counter.candidatesOf(position);
            long count = learning.count(candidates, 500, NO_LIMIT);

            assertThat(band.count(candidates, 500, NO_LIMIT))
                    .as("seed %d", seed)
                    .isEqualTo(count);
            assertThat(band.count(position, 500, NO_LIMIT)).as("seed %d", seed).isEqualTo(count);
            if (count > 0) {
                assertThat(Grids.solves(position, band.solution())).isTrue();
                assertThat(Grids.solves(position, learning.solution())).isTrue();
            }
            counts.add(count);
        }
        assertThat(counts).contains(0L, 1L, 2L, 500L).hasSizeGreaterThan(50);
    }

    @Test
    void theKernelsCountAlikeOnAPuzzleWithThousandsOfSolutions() {
        Position position = Position.parse(Grids.ESCARGOT).toBuilder()
                .given(0, 0)
                .given(5, 0)
                .given(10, 0)
                .build();
        long count = band.count(position, NO_LIMIT, NO_LIMIT);

        assertThat(count).isGreaterThan(1000);
        assertThat(learning.count(Counter.candidatesOf(position), NO_LIMIT, NO_LIMIT))
                .isEqualTo(count);
    }

    @ParameterizedTest
    @MethodSource("geometries")
    void theCounterAgreesWithSat4j(Geometry geometry) throws TimeoutException {
        Counter counter = Grids.counter();
        for (int seed = 0; seed < 12; seed++) {
            Position position = Grids.thinned(Grids.puzzle(geometry, 0.15 + seed * 0.03, seed), seed * 2, seed);
            long count = counter.count(position, 40);

            assertThat(count).as("seed %d", seed).isEqualTo(SatOracle.count(position, 40));
            assertThat(count == 0 || Grids.solves(position, counter.solution())).isTrue();
        }
    }
}
