package org.whydoku.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

class CheckerTest {
    private static final Geometry GRID = Geometry.classic();
    private static final int[] NONE = {};
    private static final int[] RECTANGLE = {cell(1, 1), cell(1, 2), cell(4, 1), cell(4, 2)};

    @Test
    void aCoverCountsTruthsAgainstLinks() {
        Position pair = with(GRID, "1,1:12", "1,2:12");
        int row = GRID.commonHouse(cell(1, 1), cell(1, 9));
        int[] cells = {Truth.ofCell(cell(1, 1)), Truth.ofCell(cell(1, 2))};
        int[] links = {Truth.ofHouse(row, 1), Truth.ofHouse(row, 2)};

        assertThat(removes(pair, at(1, 9, 1), Proof.cover(cells, links))).isEqualTo(Verdict.VALID);
        assertThat(removes(pair, at(1, 9, 3), Proof.cover(cells, links)).reason())
                .isEqualTo("its 2 links have room for its 2 open truths");
        assertThat(removes(pair, at(1, 9, 1), Proof.cover(cells, NONE)).reason())
                .isEqualTo("the candidate 2 in r1c1 is not accounted for");
    }

    @Test
    void aTruthListedTwiceCountsOnce() {
        Position pair = with(GRID, "1,1:12");
        int truth = Truth.ofCell(cell(1, 1));

        assertThat(removes(pair, at(5, 5, 1), Proof.cover(new int[] {truth, truth}, new int[] {truth}))
                        .isValid())
                .isFalse();
    }

    @Test
    void casesProveAWingAndNothingBeyondIt() {
        Position wing = with(GRID, "1,1:12", "1,5:13", "5,1:23");
        Proof cases = Proof.cases(Truth.ofCell(cell(1, 1)), Truth.ofCell(cell(1, 5)), Truth.ofCell(cell(5, 1)));

        assertThat(removes(wing, at(5, 5, 3), cases)).isEqualTo(Verdict.VALID);
        assertThat(removes(wing, at(5, 6, 3), cases).reason()).isEqualTo("the truths that it cites can all hold");
    }

    @Test
    void bruteForceIsNoProof() {
        Proof everyCell = Proof.cases(IntStream.range(0, 81).map(Truth::ofCell).toArray());

        assertThat(removes(with(GRID, "1,1:1"), at(1, 2, 1), everyCell).kind()).isEqualTo(Verdict.Kind.OVER_BUDGET);
    }

    @Test
    void aSearchThatWouldNotEndIsOverBudget() {
        Geometry large = Geometry.of(16);
        Position.Builder pigeons = Position.builder(large);
        IntStream.range(0, 16).forEach(cell -> pigeons.restrict(cell, Digits.all(15)));
        Proof cases = Proof.cases(IntStream.range(0, 16).map(Truth::ofCell).toArray());

        assertThat(Checker.of(pigeons.build(), () -> false)
                        .checkContradiction(List.of(Claim.contradiction(cases)))
                        .kind())
                .isEqualTo(Verdict.Kind.OVER_BUDGET);
    }

    @Test
    void aChainNeedsEachOfItsMovesAndAnEnd() {
        Position wing = with(GRID, "1,1:12", "1,5:13", "5,1:23");
        Claim first = Claim.forced(at(1, 5, 1), Truth.ofCell(cell(1, 5)));
        Claim second = Claim.forced(at(1, 1, 2), Truth.ofCell(cell(1, 1)));
        Claim end = Claim.contradiction(Proof.empty(Truth.ofCell(cell(5, 1))));

        assertThat(removes(wing, at(5, 5, 3), Proof.chain(List.of(first, second, end))))
                .isEqualTo(Verdict.VALID);
        assertThat(removes(wing, at(5, 5, 3), Proof.chain(List.of(second, end))).isValid())
                .isFalse();
        assertThat(removes(wing, at(5, 5, 3), Proof.chain(List.of(first, second)))
                        .reason())
                .isEqualTo("its chain ends without a contradiction");
    }

    @Test
    void lemmasNestedWithoutEndAreOverBudget() {
        Proof proof = Proof.empty(Truth.ofCell(0));
        for (int depth = 0; depth < 50_000; depth++) {
            proof = Proof.chain(List.of(Claim.contradiction(proof)));
        }

        assertThat(removes(with(GRID), at(1, 1, 1), proof).kind()).isEqualTo(Verdict.Kind.OVER_BUDGET);
    }

    @Test
    void aSwapNeedsAPuzzleWithOneSolution() {
        Position rectangle = with(GRID, "1,1:12", "1,2:12", "4,1:12", "4,2:123");
        List<Claim> claims = List.of(Claim.holds(at(4, 2, 3), Proof.swap(RECTANGLE, NONE)));
        int[] placed = {at(4, 2, 3)};

        assertThat(Checker.of(rectangle, () -> true).check(placed, NONE, claims))
                .isEqualTo(Verdict.VALID);
        assertThat(Checker.of(rectangle, () -> false)
                        .check(placed, NONE, claims)
                        .reason())
                .contains("exactly one solution");
    }

    @Test
    void theTwinMustBeAllowedByCluesAndVariantRules() {
        String[] marks = {"1,1:12", "1,2:12", "4,1:12", "4,2:123"};
        Position diagonal =
                with(Geometry.builder(9).rules(List.of(Rules.DIAGONAL)).build(), marks);
        Position knight =
                with(Geometry.builder(9).rules(List.of(Rules.ANTIKNIGHT)).build(), marks);
        Position given = with(GRID, marks).toBuilder().given(cell(1, 1), 1).build();
        Position placed = with(GRID, marks).toBuilder().place(cell(1, 1), 1).build();
        int[] pairs = new int[4];
        Arrays.fill(pairs, Digits.all(2));

        for (Proof swap : List.of(Proof.swap(RECTANGLE, NONE), Proof.swapPairs(RECTANGLE, pairs))) {
            List<Claim> claims = List.of(Claim.holds(at(4, 2, 3), swap));
            assertThat(List.of(diagonal, knight, given, placed))
                    .map(position -> Checker.of(position, () -> true)
                            .check(new int[] {at(4, 2, 3)}, NONE, claims)
                            .isValid())
                    .containsExactly(false, false, false, true);
        }
    }

    @Test
    void conclusionsMustBeCandidatesThatTheClaimsSpeakOf() {
        Checker checker = Checker.of(with(GRID, "1,1:1", "9,9:2"), () -> true);
        List<Claim> single = List.of(Claim.forced(at(1, 1, 1), Truth.ofCell(0)));

        assertThat(checker.check(new int[] {at(1, 1, 1)}, NONE, single)).isEqualTo(Verdict.VALID);
        assertThat(checker.check(new int[] {at(9, 9, 2)}, NONE, single).reason())
                .isEqualTo("it does not show that 2 in r9c9 is true");
        assertThat(checker.check(NONE, new int[] {at(1, 1, 2)}, single).reason())
                .isEqualTo("2 in r1c1 is not a candidate");
        assertThat(checker.check(NONE, NONE, single).reason()).isEqualTo("it concludes nothing");
    }

    @Test
    void claimsThatRefuteThePositionCanLoseNoSolution() {
        List<Claim> firstCellIsEmpty = List.of(Claim.contradiction(Proof.empty(Truth.ofCell(0))));
        int[] any = {at(5, 5, 5)};

        assertThat(Checker.of(with(GRID, "1,1:"), () -> false).check(any, NONE, firstCellIsEmpty))
                .isEqualTo(Verdict.VALID);
        assertThat(Checker.of(with(GRID, "1,1:1"), () -> false)
                        .check(any, NONE, firstCellIsEmpty)
                        .isValid())
                .isFalse();
    }

    @Test
    void whatIsOffTheGridIsRefused() {
        Position empty = with(GRID);

        assertThat(List.of(
                        removes(empty, Candidate.of(81, 1), Proof.empty(Truth.ofCell(0))),
                        removes(empty, Candidate.of(0, 10), Proof.empty(Truth.ofCell(0))),
                        removes(empty, at(1, 1, 1), Proof.empty(Truth.ofCell(81))),
                        removes(empty, at(1, 1, 1), Proof.empty(Truth.ofHouse(27, 1))),
                        removes(empty, at(1, 1, 1), Proof.empty(-7)),
                        removes(empty, at(1, 1, 1), Proof.swap(new int[] {0, 99}, NONE))))
                .allSatisfy(verdict -> assertThat(verdict.reason()).contains("not on the grid"));
    }

    private static Verdict removes(Position position, int candidate, Proof proof) {
        return Checker.of(position, () -> true)
                .check(NONE, new int[] {candidate}, List.of(Claim.fails(candidate, proof)));
    }

    /** Takes cells as "row,column:candidates". */
    private static Position with(Geometry geometry, String... cells) {
        Position.Builder position = Position.builder(geometry);
        for (String cell : cells) {
            int digits = cell.substring(4)
                    .chars()
                    .map(symbol -> Digits.of(symbol - '0'))
                    .sum();
            position.restrict(cell(cell.charAt(0) - '0', cell.charAt(2) - '0'), digits);
        }
        return position.build();
    }

    private static int cell(int row, int column) {
        return GRID.cell(row - 1, column - 1);
    }

    private static int at(int row, int column, int digit) {
        return Candidate.of(cell(row, column), digit);
    }
}
