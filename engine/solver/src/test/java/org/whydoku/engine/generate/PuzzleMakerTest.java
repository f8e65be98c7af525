package org.whydoku.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.generate.Request;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;

/** The host's side of generating: it trusts no generator. */
class PuzzleMakerTest {
    private static final String MINIMAL = "1......3.4....2.";
    private static final String REDUNDANT = "13.....3.4....2.";
    private static final String AMBIGUOUS = "1......3.4......";
    private static final String SYMMETRIC = ".23434122143432.";

    private final Order.Builder order = Order.builder(Geometry.of(4));

    @Test
    void keepsTheFirstProposalThatMeetsTheWholeOrder() {
        assertThat(make(order.symmetry("none"), AMBIGUOUS, REDUNDANT, MINIMAL)).isEqualTo(REDUNDANT);
        assertThat(make(order.symmetry("rotational"), REDUNDANT, SYMMETRIC)).isEqualTo(SYMMETRIC);
        assertThat(make(order.symmetry("none").minimal(true), REDUNDANT, MINIMAL))
                .isEqualTo(MINIMAL);
    }

    @Test
    void saysWhatBecameOfTheAttemptsWhenTimeIsUp() {
        assertThatThrownBy(() -> make(order.minimal(true), AMBIGUOUS, AMBIGUOUS, REDUNDANT, ".".repeat(36)))
                .isInstanceOf(CancellationException.class)
                .hasMessage("time is up; of the attempts at the next puzzle, 1 had another grid, or more than clues on"
                        + " it, 2 did not have exactly one solution, 1 had a redundant clue");
    }

    @Test
    void refusesWhatThePluginsCannotServe() {
        assertThatThrownBy(() -> make(Order.builder(Geometry.of(4)).level("easy")))
                .hasMessage("no plugin offers a rating scale that gives a level");
        assertThatThrownBy(() -> make(Order.builder(Geometry.of(4)).technique("x-wing", false)))
                .hasMessageContaining("no technique 'x-wing'");
        assertThatThrownBy(() -> make(Order.builder(Geometry.of(4)).generator("other", Map.of())))
                .hasMessage("there is no generator 'other'; the generators are scripted");
        assertThatThrownBy(() -> make(order.randomRegions(true)))
                .hasMessageStartingWith("no generator can make such puzzles");
    }

    @Test
    void aPatternMustHaveTheSymmetryAskedFor() {
        BitSet corner = new BitSet();
        corner.set(0);

        assertThatThrownBy(() -> order.pattern(corner).symmetry("rotational").build())
                .hasMessage("the symmetry of the pattern is diagonal, not rotational");
    }

    @Test
    void aRatingBandHoldsBothItsEndsAndSaysHowFarOffTheRestAre() {
        RatingBand band = RatingBand.parse("7.1-8.3");

        assertThat(band.judge(71 / 10.0)).isEqualTo(Judgement.KEPT);
        assertThat(band.judge(83 / 10.0)).isEqualTo(Judgement.KEPT);
        assertThat(band.judge(6.6)).isEqualTo(new Judgement(Verdict.BELOW_RATING, 5));
        assertThat(band.judge(8.4)).isEqualTo(new Judgement(Verdict.ABOVE_RATING, 1));
        assertThat(band.judge(2).comparison())
                .isLessThan(band.judge(7).comparison())
                .isNegative();
        assertThatThrownBy(() -> RatingBand.parse("7,0-8,0")).hasMessageContaining("such as 7.0-8.5");
        assertThatThrownBy(() -> RatingBand.parse("8-7")).hasMessageContaining("lower end");
    }

    private static String make(Order.Builder order, String... proposals) {
        Catalogue catalogue = Catalogue.of(
                "test", List.of(() -> new Scripted(List.of(proposals).iterator())));
        Services services = new Engine(catalogue, fault -> {}).solver().services();
        return new PuzzleMaker(order.build(), catalogue, services).make(0, 0).givensText();
    }

    private record Scripted(Iterator<String> proposals) implements Generator {
        @Override
        public String id() {
            return "scripted";
        }

        @Override
        public String description() {
            return "Proposes what it is told to";
        }

        @Override
        public Optional<Position> attempt(Request request, RandomGenerator random, Services services) {
            if (!proposals.hasNext()) {
                throw new CancellationException("time is up");
            }
            return Optional.of(Position.parse(proposals.next()));
        }
    }
}
