package org.whydoku.engine.narrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.text.Messages;
import org.whydoku.checker.Checker;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;

/** Cells are written as row and column, and candidates as row, column and digit: 154 is the 4 in r1c5. */
class NetWalkTest {
    private static final Geometry GRID = Geometry.classic();

    private final Position.Builder position = Position.builder(GRID);

    @Test
    void aProofWithNoChainHasNoWalk() {
        only(11, 1);
        assertThat(walk(121, Claim.fails(of(121), Proof.empty(truth(11))))).isEmpty();
    }

    @Test
    void eachMoveNamesTheMovesThatForceIt() {
        assertThat(lines(walk(111, net())))
                .containsExactly(
                        "Suppose r1c1 is 1.",
                        "  r1c5 is 2: the cell has nothing else left after r1c1=1.",
                        "  r5c1 is 3: the cell has nothing else left after r1c1=1.",
                        "  But r5c5 has no candidate left after r1c5=2 and r5c1=3.",
                        "That is impossible, so r1c1 cannot be 1.");
    }

    @Test
    void speaksGerman() {
        assertThat(lines(walk(Locale.GERMAN, 111, net())))
                .containsExactly(
                        "Angenommen, r1c1 ist 1.",
                        "  r1c5 ist 2, denn nach r1c1=1 bleibt der Zelle nichts anderes.",
                        "  r5c1 ist 3, denn nach r1c1=1 bleibt der Zelle nichts anderes.",
                        "  Doch nach r1c5=2 und r5c1=3 hat r5c5 keinen Kandidaten mehr.",
                        "Das ist unmöglich. Also gilt: r1c1 kann keine 1 sein.");
    }

    @Test
    void aRefutedAssumptionLeavesThePicture() {
        List<Frame> frames = walk(111, net());
        assertThat(frames).extracting(Frame::parent).containsExactly(-1, 0, 1, 2, -1);
        assertThat(frames.get(0).picture().candidates()).containsEntry(of(111), Drawing.ASSUMED);
        assertThat(frames.get(1).picture().arrows()).hasSize(2);
        assertThat(frames.get(3).picture().cells()).containsEntry(cell(55), Drawing.CONFLICT);
    }

    @Test
    void lemmasOnOneCellAreItsCases() {
        only(12, 1, 2, 3);
        only(13, 1, 2, 3);
        only(14, 1, 2, 3);
        Claim two = fails(122, forced(133), dead(14));
        Claim three = fails(123, forced(132), dead(14));
        assertThat(lines(walk(111, fails(111, two, three, dead(12)))))
                .containsExactly(
                        "Suppose r1c1 is 1.",
                        "  r1c2 is 2 or 3: the cell has nothing else left after r1c1=1. Take these cases in turn.",
                        "  Case 1 of 2: suppose r1c2 is 2.",
                        "    r1c3 is 3: the cell has nothing else left after r1c1=1 and r1c2=2.",
                        "    But r1c4 has no candidate left after r1c1=1, r1c2=2 and r1c3=3.",
                        "  That is impossible, so r1c2 cannot be 2.",
                        "  Case 2 of 2: suppose r1c2 is 3.",
                        "    r1c3 is 2: the cell has nothing else left after r1c1=1 and r1c2=3.",
                        "    But r1c4 has no candidate left after r1c1=1, r1c3=2 and r1c2=3.",
                        "  That is impossible, so r1c2 cannot be 3.",
                        "  No case is left.",
                        "That is impossible, so r1c1 cannot be 1.");
        assertThat(lines(walk(111, fails(111, two, forced(123), forced(132), dead(14)))))
                .containsSequence("  That is impossible, so r1c2 cannot be 2.", "  That leaves only this: r1c2 is 3.")
                .contains("  Suppose r1c2 is 2.")
                .noneMatch(line -> line.contains("Case"));
    }

    @Test
    void eachStageOfALongNetBeginsOnTheBoardAsItThenStands() {
        only(12, 1, 2, 3);
        only(13, 1, 2, 3);
        only(14, 1, 2, 3);
        Claim two = fails(122, forced(133), dead(14));
        Claim three = fails(123, forced(132), dead(14));
        List<Frame> frames = walk(111, fails(111, two, three, dead(12)));

        assertThat(frames)
                .filteredOn(frame -> frame.backdrop().isPresent())
                .extracting(Frame::number)
                .containsExactly(1, 3, 6, 7, 10, 12);
        Picture second = frames.get(6).backdrop().orElseThrow();
        assertThat(second.placements()).containsExactly(of(111));
        assertThat(second.eliminations()).contains(of(121), of(122)).doesNotContain(of(132), of(133));
        assertThat(frames.get(7).picture().numbers()).containsExactly(Map.entry(of(132), 8));
    }

    @Test
    void casesThatEachReachAnEndAreToldForwards() {
        only(11, 1, 2, 4);
        only(12, 1, 4);
        only(13, 2, 4);
        Claim ends = holds(new int[] {114, 124, 134}, fails(111, forced(124)), fails(112, forced(134)), dead(11));
        assertThat(lines(walk(194, ends)))
                .containsExactly(
                        "r1c1 is 1, 2 or 4: the cell has nothing else. Take these cases in turn.",
                        "Case 1 of 3: suppose r1c1 is 1.",
                        "  r1c2 is 4: the cell has nothing else left after r1c1=1.",
                        "Case 2 of 3: suppose r1c1 is 2.",
                        "  r1c3 is 4: the cell has nothing else left after r1c1=2.",
                        "Case 3 of 3: r1c1 is 4, which needs no further move.",
                        "One of the cases is true, so 4 is in r1c1, r1c2 or r1c3.",
                        "It follows that r1c9 cannot be 4.");
    }

    @Test
    void casesThatNeedTheEndsToBeFalseAreToldAsAContradiction() {
        only(11, 1, 2);
        only(12, 1, 2, 4);
        only(13, 1, 2, 4);
        Claim ends = holds(
                new int[] {124, 134}, fails(111, forced(122), dead(13)), fails(112, forced(121), dead(13)), dead(11));
        assertThat(lines(walk(194, ends)))
                .startsWith("Suppose r1c2 and r1c3 are not 4.")
                .contains("    r1c2 is 2: the cell has nothing else left after r1c1=1 and the loss of 4 in r1c2.")
                .endsWith("That is impossible, so 4 is in r1c2 or r1c3.", "It follows that r1c9 cannot be 4.");
    }

    @Test
    void aLockedDigitIsNamedAsAGroup() {
        for (int other : new int[] {12, 13, 21, 31, 32, 33}) {
            position.restrict(cell(other), ~Digits.of(2));
        }
        only(29, 2, 3);
        only(19, 1, 3);
        Claim locked = Claim.holds(new int[] {of(222), of(232)}, Proof.empty(Truth.ofHouse(GRID.block(0), 2)));
        assertThat(lines(walk(111, fails(111, locked, forced(293), dead(19)))))
                .containsSequence(
                        "  2 is in r2c2 or r2c3: there is no other place for 2 in box 1 after r1c1=1.",
                        "  r2c9 is 3: the cell has nothing else left after 2 in r2c2 or r2c3.");
    }

    @Test
    void aPairIsOneMoveAndTheCauseOfTheNext() {
        only(51, 1, 2, 3);
        only(55, 2, 3);
        only(59, 2, 4);
        only(19, 1, 4);
        int[] cells = {Truth.ofCell(cell(51)), Truth.ofCell(cell(55))};
        int[] digits = {Truth.ofHouse(4, 2), Truth.ofHouse(4, 3)};
        Claim net = fails(111, Claim.fails(of(592), Proof.cover(cells, digits)), forced(594), dead(19));
        assertThat(lines(walk(111, net)))
                .containsSequence(
                        "  r5c1 and r5c5 have only 2 and 3 left after r1c1=1: a naked pair in row 5. So r5c9 cannot be 2.",
                        "  r5c9 is 4: the cell has nothing else left after the naked pair in r5c1 and r5c5.");
        assertThat(lines(walk(Locale.GERMAN, 111, net)).get(1))
                .contains("nach r1c1=1 nur noch 2 und 3: ein nacktes Paar");
    }

    @Test
    void aSetSaysWhereItsDigitIsIfThatReachesBeyondItsHouse() {
        only(51, 1, 2, 3);
        only(52, 2, 3);
        only(63, 2, 4);
        only(13, 1, 4);
        int[] cells = {Truth.ofCell(cell(51)), Truth.ofCell(cell(52))};
        int[] digits = {Truth.ofHouse(4, 2), Truth.ofHouse(4, 3)};
        Claim net = fails(111, Claim.fails(of(632), Proof.cover(cells, digits)), forced(634), dead(13));
        assertThat(lines(walk(111, net)).get(1)).endsWith("row 5. In it, 2 is in r5c1 or r5c2. So r6c3 cannot be 2.");
    }

    @Test
    void aWingThatOnlyCitesItsCellsIsWalkedAsAChain() {
        only(11, 1, 2);
        only(15, 1, 3);
        only(51, 2, 3);
        Proof cited = Proof.cases(Truth.ofCell(cell(11)), Truth.ofCell(cell(15)), Truth.ofCell(cell(51)));
        List<Frame> frames = walk(553, Claim.fails(of(553), cited));
        assertThat(lines(frames))
                .hasSize(4)
                .endsWith("So one end of the chain is true: 3 is in r1c5 or r5c1. Either way, r5c5 cannot be 3.");
        assertThat(frames.get(1).picture().arrows()).hasSize(2);
    }

    @Test
    void aWingThatBranchesIsWalkedAsANet() {
        only(11, 1, 2, 3);
        only(15, 1, 3);
        only(21, 2, 3);
        Proof cited = Proof.cases(Truth.ofCell(cell(11)), Truth.ofCell(cell(15)), Truth.ofCell(cell(21)));
        assertThat(lines(walk(123, Claim.fails(of(123), cited))))
                .startsWith("Suppose r1c1, r1c5 and r2c1 are not 3.")
                .endsWith("It follows that r1c2 cannot be 3.");
    }

    @Test
    void anEndlessWalkIsCutAndSaysSo() {
        only(15, 1, 2);
        only(16, 1, 2);
        List<Claim> moves = new ArrayList<>();
        for (int repeat = 0; repeat < 25_000; repeat++) {
            moves.add(forced(152));
        }
        moves.add(dead(16));
        List<Frame> frames = walk(111, Claim.fails(of(111), Proof.chain(moves)));
        assertThat(frames.size()).isLessThan(moves.size());
        assertThat(frames.get(frames.size() - 1).text()).contains("too long to show");
    }

    private Claim net() {
        only(15, 1, 2);
        only(51, 1, 3);
        only(55, 2, 3);
        return fails(111, forced(152), forced(513), dead(55));
    }

    private List<Frame> walk(int elimination, Claim claim) {
        return walk(Locale.ENGLISH, elimination, claim);
    }

    private List<Frame> walk(Locale locale, int elimination, Claim claim) {
        Position built = position.build();
        int[] eliminations = {of(elimination)};
        assertThat(Checker.of(built, () -> false)
                        .check(new int[0], eliminations, List.of(claim))
                        .reason())
                .isEmpty();
        Step step = new Step(
                Source.MOVE,
                new IntArrayList(),
                IntArrayList.newListWith(eliminations),
                List.of(claim),
                List.of(),
                "",
                null,
                "");
        Words words = new Words(Messages.near(Narrator.class, locale), GRID);
        Step derived = DerivedChain.of(step, built);
        List<ChainReading> chains = derived.equals(step) ? List.of() : ChainReading.of(derived, built);
        return chains.isEmpty() ? NetWalk.of(derived, built, words).frames() : ChainWalk.frames(chains, words);
    }

    private static List<String> lines(List<Frame> frames) {
        return frames.stream()
                .map(frame -> "  ".repeat(frame.depth()) + frame.text())
                .toList();
    }

    private void only(int cell, int... digits) {
        position.restrict(cell(cell), Arrays.stream(digits).map(Digits::of).sum());
    }

    private static Claim fails(int candidate, Claim... moves) {
        return Claim.fails(of(candidate), Proof.chain(List.of(moves)));
    }

    private static Claim holds(int[] candidates, Claim... moves) {
        return Claim.holds(Arrays.stream(candidates).map(NetWalkTest::of).toArray(), Proof.chain(List.of(moves)));
    }

    private static Claim forced(int candidate) {
        return Claim.forced(of(candidate), truth(candidate / 10));
    }

    private static Claim dead(int cell) {
        return Claim.contradiction(Proof.empty(truth(cell)));
    }

    private static int of(int candidate) {
        return Candidate.of(cell(candidate / 10), candidate % 10);
    }

    private static int truth(int cell) {
        return Truth.ofCell(cell(cell));
    }

    private static int cell(int rowAndColumn) {
        return GRID.cell(rowAndColumn / 10 - 1, rowAndColumn % 10 - 1);
    }
}
