package org.whydoku.plugins.serating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.engine.solve.Solver;

class SeScaleTest {
    private static final List<String[]> GENERATED = Fixtures.table("generated.tsv");

    private final Solver rater = Fixtures.rater();

    @Test
    void agreesWithSukakuForgeOnGeneratedPuzzles() {
        assertThat(GENERATED)
                .hasSize(293)
                .allSatisfy(row -> assertThat(rate(row[0], Map.of()).text())
                        .as(row[0])
                        .isEqualTo("ED=" + row[1] + "/" + row[2] + "/" + row[3]));
    }

    @Test
    void givesNestedChainsTheirPublishedRatings() {
        assertThat(Fixtures.rate(Fixtures.ESCARGOT).text()).isEqualTo("ED=10.5/1.2/1.2");
        assertThat(Fixtures.rate(Fixtures.DISCREPANCY).text()).isEqualTo("ED=10.4/10.4/10.0");
    }

    @Test
    void givesTheFirstStepOfAHardestPuzzleItsPublishedValue() {
        Rating rating = rater.rate("se", Fixtures.GOLDEN_NUGGET, Map.of("stop", "diamond"));
        assertThat(rating.fields()).containsEntry("ed", 11.3).containsEntry("er", 20.0);
    }

    @Test
    void takesTheSamePathWhateverItRatedBefore() {
        for (String[] row : GENERATED) {
            if (Double.parseDouble(row[1]) >= 8.3) {
                Position puzzle = Position.parse(row[0]);
                assertThat(Fixtures.path(rater, puzzle))
                        .containsExactlyElementsOf(Fixtures.path(Fixtures.rater(), puzzle));
            }
        }
    }

    @Test
    void namesTheHardestStageAndCountsTheSteps() {
        Position puzzle = Position.parse(firstRated("4.2"));
        Rating rating = Fixtures.rate(puzzle);
        assertThat(rating.fields()).containsEntry("hardest", "se-xy-wing");
        assertThat(rating.uses().values().stream().mapToInt(Integer::intValue).sum())
                .isEqualTo(Fixtures.path(rater, puzzle).size());
    }

    @Test
    void stopsEarlyExactlyOnPuzzlesThatPassTheLimit() {
        for (String[] row : GENERATED) {
            double er = Double.parseDouble(row[1]);
            assertThat(rate(row[0], Map.of("stop", "pearl")).value()).isEqualTo(row[1].equals(row[2]) ? er : 20);
            assertThat(rate(row[0], Map.of("stop", "diamond")).value()).isEqualTo(row[1].equals(row[3]) ? er : 20);
            assertThat(rate(row[0], Map.of("max", "6.6")).value()).isEqualTo(er <= 6.6 ? er : 20);
        }
    }

    @Test
    void refusesOptionsThatItCannotRead() {
        String puzzle = GENERATED.get(0)[0];
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rate(puzzle, Map.of("stop", "ruby")))
                .withMessageContaining("pearl or diamond");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rate(puzzle, Map.of("max", "high")))
                .withMessageContaining("'high'");
    }

    @Test
    void ratesASukakuByItsCandidates() {
        Position puzzle = Position.parse(firstRated("7.2"));
        Position.Builder sukaku = Position.builder(Geometry.classic());
        for (int cell = 0; cell < 81; cell++) {
            sukaku.givenCandidates(cell, puzzle.candidates(cell));
        }
        Position position = sukaku.build();
        assertThat(position.clueCount()).isZero();
        assertThat(Fixtures.rate(position).value()).isEqualTo(7.2);
    }

    @Test
    void ratesWhatIsLeftOfAPosition() {
        Position.Builder nearlyDone = Fixtures.ESCARGOT.toBuilder();
        int[] solution = rater.search(Fixtures.ESCARGOT).solution();
        for (int cell = 2; cell < 81; cell++) {
            nearlyDone.place(cell, solution[cell]);
        }
        assertThat(Fixtures.rate(nearlyDone.build()).text()).isEqualTo("ED=1.0/1.0/1.0");
        assertThat(Fixtures.rate(nearlyDone.place(1, solution[1]).build()).text())
                .isEqualTo("ED=0.0/0.0/0.0");
    }

    @Test
    void saysWhyAPositionHasNoRating() {
        Position puzzle = Fixtures.ESCARGOT;
        int truth = Digits.of(rater.search(puzzle).solution()[1]);
        int wrong = Digits.first(puzzle.candidates(1) & ~truth);
        assertRefused(Position.parse(".".repeat(80) + "1"), "more than one solution");
        assertRefused(puzzle.toBuilder().given(1, wrong).build(), "no solution");
        assertRefused(puzzle.toBuilder().place(1, wrong).build(), "r1c2 holds a wrong digit");
        assertRefused(puzzle.toBuilder().restrict(1, ~truth).build(), "r1c2 has lost its true candidate");
    }

    private static void assertRefused(Position position, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fixtures.rate(position))
                .withMessageContaining(cause);
    }

    private static String firstRated(String er) {
        return GENERATED.stream().filter(row -> row[1].equals(er)).findFirst().orElseThrow()[0];
    }

    private Rating rate(String puzzle, Map<String, String> options) {
        return rater.rate("se", Position.parse(puzzle), options);
    }
}
