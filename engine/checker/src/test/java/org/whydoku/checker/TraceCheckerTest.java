package org.whydoku.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

class TraceCheckerTest {
    private static final int[] NONE = {};
    /** Its first cell may be 1 or 2 by its peers, but 2 leaves nothing for the second. */
    private static final Position START = Position.parse("..34" + "...." + ".1.." + "....");

    private static final int[] WRONG = {Candidate.of(0, 2)};
    private static final List<Claim> SECOND_IS_EMPTY = List.of(Claim.contradiction(Proof.empty(Truth.ofCell(1))));

    private final TraceChecker checker = new TraceChecker(START, () -> false);

    @Test
    void aRefutedGuessIsTakenBackAndRemoved() {
        int[] right = {Candidate.of(0, 1)};

        assertThat(List.of(
                        checker.guess(WRONG, NONE),
                        checker.contradiction(NONE, NONE, SECOND_IS_EMPTY),
                        checker.backtrack(NONE, WRONG),
                        checker.deduce(right, NONE, List.of(Claim.forced(right[0], Truth.ofCell(0))))))
                .containsOnly(Verdict.VALID);
    }

    @Test
    void aBacktrackNeedsAContradiction() {
        checker.guess(WRONG, NONE);

        assertThat(checker.backtrack(NONE, WRONG).reason()).isEqualTo("no guess has led to a contradiction");
    }

    @Test
    void aBacktrackRemovesOnlyItsGuess() {
        checker.guess(WRONG, NONE);
        checker.contradiction(NONE, NONE, SECOND_IS_EMPTY);

        assertThat(checker.backtrack(NONE, new int[] {Candidate.of(0, 1)}).isValid())
                .isFalse();
    }

    @Test
    void aContradictionUnderAGuessDoesNotRefuteThePuzzle() {
        checker.guess(WRONG, NONE);
        checker.contradiction(NONE, NONE, SECOND_IS_EMPTY);

        assertThat(checker.endInContradiction().isValid()).isFalse();
    }

    @Test
    void aContradictionNeedsAProof() {
        assertThat(checker.contradiction(NONE, NONE, SECOND_IS_EMPTY).isValid()).isFalse();
        assertThat(checker.contradiction(NONE, NONE, List.of()).isValid()).isFalse();
    }

    @Test
    void aUsersMoveCannotRefuteAGuess() {
        checker.guess(new int[] {Candidate.of(0, 1)}, NONE);

        assertThat(checker.move(NONE, new int[] {Candidate.of(1, 2)}).isValid()).isFalse();
    }

    @Test
    void aSolvedTraceFillsTheGridAsStated() {
        String solution = "1234341221434321";

        assertThat(checker.endSolved("").reason()).isEqualTo("r1c1 is still empty");
        assertThat(new TraceChecker(Position.parse(solution), () -> true).endSolved(solution))
                .isEqualTo(Verdict.VALID);
        assertThat(new TraceChecker(Position.parse(solution), () -> true)
                        .endSolved("2134341212434321")
                        .isValid())
                .isFalse();
    }
}
