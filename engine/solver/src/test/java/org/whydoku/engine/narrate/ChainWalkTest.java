package org.whydoku.engine.narrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Level;
import org.whydoku.checker.Checker;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;

/** Chains, link by link and in Eureka notation. A cell is written as 45 for r4c5, and a candidate as 457. */
class ChainWalkTest {
    private static final int[] NONE = {};

    private Position.Builder grid = Position.builder(Geometry.classic());
    private Locale locale = Locale.ENGLISH;

    @Test
    void givesTheReasonForEveryLink() {
        ReportStep step = mixedChain();

        assertThat(step.notation()).isEqualTo("(1=2)r1c1 - (2)r1c45 = (2)r3c6 - (3)r3c6 = (3)r3c1 => r3c1<>1");
        assertThat(step.frames())
                .extracting(Frame::text)
                .containsExactly(
                        "Suppose r1c1 is not 1. Then r1c1 is 2: the cell has nothing else left.",
                        "In row 1, that rules out 2 in r1c4 and r1c5. Then r3c6 is 2: there is no other place for 2 in box 2.",
                        "In the same cell, that rules out 3. Then r3c1 is 3: there is no other place for 3 in row 3.",
                        "So one end of the chain is true: r1c1 is 1 or r3c1 is 3. Either way, r3c1 cannot be 1.");
        assertThat(step.frames()).extracting(Frame::parent).containsExactly(-1, 0, 1, 2);
        assertThat(step.picture().arrows())
                .extracting(Picture.Arrow::isStrong)
                .containsExactly(true, false, true, false, true);
    }

    @Test
    void speaksGerman() {
        locale = Locale.GERMAN;

        assertThat(mixedChain().frames().get(1).text())
                .isEqualTo("In Zeile 1 schließt das 2 in r1c4 und r1c5 aus."
                        + " Dann gilt: r3c6 ist 2, denn in Block 2 hat die 2 keinen anderen Platz.");
    }

    @Test
    void aSetIsEnteredByItsLoneDigitAndLeftByItsLast() {
        Claim chain = ends(of(111, 771), inCell(11, 1, 5), inSet(5, 1));

        ReportStep step = told(NONE, of(171), chain);

        assertThat(step.notation()).isEqualTo("(1=5)r1c1 - (5=91)r7c17 => r1c7<>1");
        assertThat(step.frames().get(1).text())
                .endsWith("Now r7c1 and r7c7 have only 1 and 9 left, as many digits as cells. So r7c7 is 1.");
        assertThat(step.picture().outlines()).containsExactly(new int[] {cell(71), cell(77)});
    }

    @Test
    void aLoopExplainsEachOfItsConclusions() {
        Claim left = inCell(11, 2, 5);
        Claim right = inCell(17, 1, 2);
        Claim cutInRow = ends(of(112, 172), left, inSet(5, 1), right);
        Claim cutInColumn = ends(of(715, 115), inSet(5, 1), right, left);
        Claim cutInSet = ends(of(719, 779), inSet(9, 1), right, left, inSet(5, 9));

        ReportStep step = told(NONE, of(152, 415, 759), cutInRow, cutInColumn, cutInSet);

        assertThat(step.notation())
                .isEqualTo("(2=5)r1c1 - (5=91)r7c17 - (1=2)r1c7 - loop => r1c5<>2, r4c1<>5, r7c5<>9");
        assertThat(step.frames().get(3).text()).startsWith("In row 1, that rules out 2 in r1c1. The chain is back");
        assertThat(step.frames().subList(4, 7))
                .extracting(Frame::text)
                .containsExactly(
                        "5 is in r1c1 or r7c1, so r4c1 cannot be 5.",
                        "2 is in r1c1 or r1c7, so r1c5 cannot be 2.",
                        "In the loop, r7c1 and r7c7 hold just one of their two linking digits, so they need all the others:"
                                + " 9 is in r7c1 or r7c7. So r7c5 cannot be 9.");
    }

    @Test
    void aStepOfTwoChainsIsReadChainByChain() {
        Claim ones = ends(of(111, 491), inCell(11, 1, 2), inCell(15, 2, 1), inCell(45, 1, 2), inCell(49, 2, 1));
        Claim twos = ends(of(112, 492), inCell(11, 2, 1), inCell(15, 1, 2), inCell(45, 2, 1), inCell(49, 1, 2));

        ReportStep step = told(NONE, of(191, 192), ones, twos);

        assertThat(step.notation())
                .isEqualTo("(1=2)r1c1 - (2=1)r1c5 - (1=2)r4c5 - (2=1)r4c9 => r1c9<>1; "
                        + "(2=1)r1c1 - (1=2)r1c5 - (2=1)r4c5 - (1=2)r4c9 => r1c9<>2");
        assertThat(step.frames()).extracting(Frame::parent).containsExactly(-1, 0, 1, 2, 3, -1, 5, 6, 7, 8);
    }

    @Test
    void aChainBackToItsStartPlacesIt() {
        Claim chain = ends(of(111), inCell(11, 1, 2), inCell(12, 2, 3), inCell(22, 3, 2), inCell(11, 2, 1));

        ReportStep step = told(of(111), NONE, chain);

        assertThat(step.notation()).endsWith("(2=1)r1c1 => r1c1=1");
        assertThat(step.frames().get(4).text()).isEqualTo("That contradicts the supposition, so r1c1 is 1.");
    }

    @Test
    void aRefutationOfTheTargetReadsAsTheSameChain() {
        inCell(45, 3, 1);
        Claim dead = Claim.contradiction(Proof.empty(Truth.ofCell(cell(45))));
        Claim refutation = Claim.fails(of(411), Proof.chain(List.of(inCell(11, 1, 2), inCell(15, 2, 3), dead)));

        assertThat(told(NONE, of(411), refutation).notation())
                .isEqualTo("(1=2)r1c1 - (2=3)r1c5 - (3=1)r4c5 => r4c1<>1");
    }

    @Test
    void aNetHasNoNotation() {
        keep(19, 1, 2, 3);
        Claim needsBoth = Claim.forced(of(191)[0], Truth.ofCell(cell(19)));
        Claim net = ends(of(111, 191), inCell(11, 1, 2), inCell(15, 2, 3), needsBoth);

        ReportStep step = told(NONE, of(121), net);

        assertThat(step.notation()).isEmpty();
        assertThat(step.frames()).isNotEmpty();
    }

    @Test
    void aWeakLinkOutsideAnyHouseNamesNone() {
        grid = Position.builder(
                Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build());
        Claim chain = ends(of(331, 451), inCell(33, 1, 2), inCell(45, 2, 1));

        assertThat(told(NONE, of(351), chain).frames().get(1).text()).startsWith("That rules out 2 in r4c5.");
    }

    @Test
    void groupsRunTogetherByRowOrColumn() {
        Geometry classic = Geometry.classic();
        Geometry large = Geometry.of(16);

        assertThat(Eureka.node(of(217, 227, 237), classic)).isEqualTo("(7)r2c123");
        assertThat(Eureka.node(of(867, 967), classic)).isEqualTo("(7)r89c6");
        assertThat(Eureka.node(of(117, 127, 217), classic)).isEqualTo("(7)r1c12|r2c1");
        assertThat(Eureka.node(new int[] {Candidate.of(0, 16), Candidate.of(11, 16)}, large))
                .isEqualTo("(G)r1c1,12");
    }

    private ReportStep mixedChain() {
        Claim chain =
                ends(of(111, 313), inCell(11, 1, 2), inHouse(19, of(142, 152), of(362)), inHouse(2, of(363), of(313)));
        return told(NONE, of(311), chain);
    }

    private ReportStep told(int[] placements, int[] eliminations, Claim... claims) {
        Position position = grid.build();
        assertThat(Checker.of(position, () -> false)
                        .check(placements, eliminations, List.of(claims))
                        .isValid())
                .as("the proof is valid")
                .isTrue();
        Step step = new Step(
                new Source("chain", "test", "1.0.0", Level.HARD, 1),
                IntArrayList.newListWith(placements),
                IntArrayList.newListWith(eliminations),
                List.of(claims),
                List.of(),
                "",
                null,
                "");
        return new Engine(new Catalogue(List.of()), fault -> {})
                .narrator(locale)
                .step(step, position, 1);
    }

    private static Claim ends(int[] ends, Claim... links) {
        return Claim.holds(ends, Proof.chain(List.of(links)));
    }

    private Claim inCell(int name, int from, int to) {
        keep(name, from, to);
        return Claim.forced(Candidate.of(cell(name), to), Truth.ofCell(cell(name)));
    }

    /** Links two digits of the set r7c1 (5 or 9) and r7c7 (1 or 9). */
    private Claim inSet(int from, int to) {
        keep(71, 5, 9);
        keep(77, 1, 9);
        int[] truths = {Truth.ofCell(cell(71)), Truth.ofCell(cell(77))};
        int[] links = {Truth.ofHouse(6, 1 + 5 + 9 - from - to)};
        return Claim.holds(to == 9 ? of(719, 779) : to == 5 ? of(715) : of(771), Proof.cover(truths, links));
    }

    private Claim inHouse(int house, int[] from, int[] to) {
        int digit = Candidate.digit(to[0]);
        for (int cell : Geometry.classic().house(house).cells()) {
            if (!Nodes.contains(Nodes.union(from, to), Candidate.of(cell, digit))) {
                grid.restrict(cell, Digits.all(9) & ~Digits.of(digit));
            }
        }
        return Claim.holds(to, Proof.empty(Truth.ofHouse(house, digit)));
    }

    private void keep(int name, int... digits) {
        grid.restrict(cell(name), IntStream.of(digits).map(Digits::of).sum());
    }

    private static int cell(int name) {
        return (name / 10 - 1) * 9 + name % 10 - 1;
    }

    private static int[] of(int... names) {
        return IntStream.of(names)
                .map(name -> Candidate.of(cell(name / 10), name % 10))
                .toArray();
    }
}
