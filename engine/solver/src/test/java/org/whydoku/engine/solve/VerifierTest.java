package org.whydoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.engine.testing.Strategies.HARD;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.checker.TraceChecker;
import org.whydoku.checker.Verdict;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.json.SavedTrace;
import org.whydoku.engine.json.TraceReader;
import org.whydoku.engine.testing.Strategies;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** What a trace says beside its proofs. In the hard puzzle r1c1 is 2, and 2 and 6 are its candidates. */
class VerifierTest {
    private static final String SINGLE = "{'technique':'t','placements':[{'row':2,'column':4,'digit':7}],"
            + "'explanation':'r1c1 is 9.','proof':{'claims':[{'holds':['7@r2c4'],'cover':['7@box2']}]}}";
    private static final String NEARLY_FULL = "'givens':'................','values':'123434122143432.'";

    private final Engine engine = new Engine(new Catalogue(List.of(Strategies.singles())), fault -> {}, null);
    private final Verifier verifier = new Verifier(new Cancellation());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            SINGLE  | 'partial','why':{'fact':'r1c1=9','answer':'true'}   | calls r1c1=9 true, but its steps do not
            SINGLE  | 'partial','why':{'fact':'r1c1=2','answer':'true'}   | its steps do not show that
            SINGLE  | 'partial','why':{'fact':'r2c4=7','answer':'false'}  | its steps do not show that
            SINGLE  | 'partial','why':{'fact':'r2c4','answer':'true'}     | its steps do not show that
            SINGLE  | 'partial','why':{'fact':'r1c1=2','answer':'open'}   | exactly one solution, which decides it
            GUESS 6 | 'partial','why':{'fact':'r1c1=6','answer':'true'}   | the guess r1c1=6 is never taken back
            GUESS 6 | 'partial'                                           | the guess r1c1=6 is never taken back
            GUESS 2 | 'stuck'                                             | a guess is never taken back
            SINGLE  | 'contradiction'                                     | show no contradiction
            SINGLE  | 'solved'                                            | r1c1 is still empty
            SINGLE  | 'stuck','solution':'1'                              | names a solution, but its status is stuck
            SINGLE  | 'stuck','solutions':{'count':0}                     | has 0 solutions, but search finds 1 solution
            SINGLE  | 'stuck','solutions':{'count':2,'more':true}         | has at least 2 solutions, but
            SINGLE  | 'stuck','solutions':{'count':1,'mistake':true}      | has a mistake
            """)
    void refusesAFalseStatement(String step, String ending, String fault) {
        assertThatThrownBy(() -> told("'givens':'" + HARD + "'", step, ending)).hasMessageContaining(fault);
    }

    @Test
    void aGuessAnswersWhyOnlyIfItIsTheOneSolutions() {
        String why = "'partial','why':{'fact':'r1c1=2','answer':'true'}";

        assertThat(told("'givens':'" + HARD + "'", "GUESS 2", why).outcome()).contains("True", "stand on a guess");
        assertThatThrownBy(() -> told("'givens':'................'", "GUESS 2", why))
                .hasMessageContaining("unless there is exactly one solution");
    }

    @Test
    void acceptsEveryAnswerThatTheSolverGives() {
        Position puzzle = Position.parse(HARD);
        for (Position position : List.of(puzzle, Position.parse("1..............2"))) {
            for (int cell = 0; cell < 16; cell += 3) {
                for (int digit = 0; digit <= 4; digit++) {
                    Trace answer = engine.solver().why(position, new Fact(cell, digit, digit != 2));
                    assertThat(verifier.firstFault(answer, "")).isEmpty();
                }
            }
        }
    }

    @Test
    void namesWhatAFilledGridAssumed() {
        String last = "'placements':[{'row':4,'column':4,'digit':1}]";
        String move = "{'technique':'move'," + last + "}";
        String single = "{'technique':'t'," + last + ",'proof':{'claims':[{'holds':['1@r4c4'],'cover':['r4c4']}]}}";

        assertThat(told(NEARLY_FULL, move, "'solved'").outcome())
                .startsWith("Filled in by hand, and the grid is right. Assumed without proof: 15 digits placed"
                        + " before the first step and one move made by hand.");
        assertThat(told(NEARLY_FULL, single, "'solved'").outcome())
                .startsWith("Solved by logic from what was assumed. Assumed without proof: 15 digits");
        assertThatThrownBy(() -> told(NEARLY_FULL, single, "'stuck'")).hasMessageContaining("fill the grid");
    }

    @Test
    void showsWhatNothingChecksAsTheAuthorsWordsAndSavesItUnchanged() {
        Report report = told("'givens':'" + HARD + "'", "SINGLE", "'stuck','ratings':{'x':'11.9'},'gaveUp':['aic']");

        assertThat(report.steps().get(0).explanation()).isEqualTo("In the words of the saved trace: “r1c1 is 9.”");
        assertThat(report.rating()).isEqualTo("x 11.9, according to the saved trace");
        assertThat(report.outcome())
                .contains("According to the saved trace, none of", "According to the saved trace, these", "its author");
        assertThat(report.toJson()).contains("\"explanation\":\"r1c1 is 9.\"").doesNotContain("saved trace");
    }

    @Test
    void aHugeProofIsOverBudgetAndALongCheckCanBeCancelled() {
        Position empty = Position.builder(Geometry.of(25)).build();
        int[] target = {Candidate.of(624, 2)};
        int[] sets = new int[6300];
        Arrays.fill(sets, Truth.ofHouse(0, 1));
        List<Claim> huge = List.of(Claim.fails(target, Proof.cover(sets, sets)));
        List<Claim> large = List.of(Claim.fails(target, Proof.cover(Arrays.copyOf(sets, 99), sets)));
        Cancellation cancelled = new Cancellation();
        cancelled.cancel();

        assertThat(new TraceChecker(empty, () -> false)
                        .deduce(new int[0], target, huge)
                        .kind())
                .isEqualTo(Verdict.Kind.OVER_BUDGET);
        assertThatThrownBy(
                        () -> new TraceChecker(empty, () -> false, cancelled::check).deduce(new int[0], target, large))
                .isInstanceOf(CancellationException.class);
    }

    private Report told(String start, String step, String ending) {
        String steps = step.replace("SINGLE", SINGLE)
                .replaceAll("GUESS (.)", "{'technique':'guess','placements':[{'row':1,'column':1,'digit':$1}]}");
        SavedTrace saved = TraceReader.read(
                ("{'version':1,'start':{" + start + "},'steps':[" + steps + "],'status':" + ending + "}")
                        .replace('\'', '"'));
        return engine.narrator(Locale.ENGLISH).report(verifier.verified(saved.trace(), saved.solution()));
    }
}
