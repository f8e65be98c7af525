package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whydoku.app.command.explain.Puzzles.HARD;
import static org.whydoku.app.command.explain.Puzzles.MEDIUM;
import static org.whydoku.app.command.explain.Puzzles.SEVERAL;
import static org.whydoku.app.command.explain.Puzzles.json;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.Engine;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.judge.Judge;
import org.whydoku.engine.judge.Ruling;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

class JudgeIT {
    /** The basics leave an X-Wing on 7 in r68c48, and many short chains. */
    private static final String FISH =
            ".3.....988......4...51.7...1.64......9.8.3.1......14.6...5.29...6......175.....8.";

    private static Whydoku whydoku;
    private static Engine engine;
    private static Judge judge;

    @BeforeAll
    static void start(@TempDir Path folder) {
        whydoku = new Whydoku(folder);
        engine = whydoku.engine();
        judge = new Judge(engine, engine.narrator(Locale.ENGLISH), new Cancellation());
    }

    private static Position afterBasics(String givens) {
        Trace trace = engine.solver(engine.techniques().profile("basics"), new Cancellation())
                .explain(Position.parse(givens), false);
        return new Replay(trace.start(), trace.steps()).end();
    }

    private static List<Step> steps(Position position, String... techniques) {
        return engine.solver(engine.techniques().only(List.of(techniques)), new Cancellation())
                .allSteps(position)
                .steps();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        (5=7)r2c9 - (7)r1c7 = (7)r1c3 - (7=4)r5c3 - (4=5)r5c1 => r5c9<>5      # aic        # r5c9<>5
        (5=7)r2c9-r1c7=r1c3-(7=4)r5c3-(4=5)r5c1 => -5 r5c9                    # aic        # r5c9<>5
        AIC: (5=7)b3p6 – 7b3p1 = 7R1C3 – (7=45)r5c31                          # als-aic    # r5c9<>5
        (5=7)r2c9 - r1c7 = r1c3 - (74=5)r5c13 => r5c9<>5, r2c9=5              # als-aic    # r2c9=5, r5c9<>5
        (5=7)r2c9 - r1c7 = r1c3 - (7)r5c3 = (5)r5c1                           # als-aic    # r5c9<>5
        (5)r5c9 - (5=7)r2c9 - r1c7 = r1c3 - (7=4)r5c3 - (4=5)r5c1 - (5)r5c9   # aic        # r5c9<>5
        (5)r2c9 = r5c9 - (5=4)r5c1 - (4=7)r5c3 - r1c3 = r1c7 - (7=5)r2c9      # aic        # r2c9=5
        (7): r6c8=r8c8-r8c4=r6c4 loop                                         # x-wing     # r6c2<>7, r6c3<>7, r6c5<>7, r8c5<>7, r8c7<>7
        r68c48                                                                # x-wing     # r6c2<>7, r6c3<>7, r6c5<>7, r8c5<>7, r8c7<>7
        (7) r6c4, r6c8 r8c4,r8c8 => -7 r6c2,r8c7                              # x-wing     # r6c2<>7, r6c3<>7, r6c5<>7, r8c5<>7, r8c7<>7
        r6c23<>7                                                              # x-wing     # r6c2<>7, r6c3<>7, r6c5<>7, r8c5<>7, r8c7<>7
        r5c9=5 -> r2c9=7 -> r1c3=7 -> r5c3=4 -> r5c1=5                        # forcing-net # r5c9<>5
        r2c9=5 -> r5c9<>5; r2c9=7 -> r1c3=7 -> r5c3=4 -> r5c1=5 => r5c9<>5    # forcing-net # r2c9=5
        """)
    void reasoningThatHoldsIsNamedWithAllThatFollows(String claim, String name, String follows) {
        Position position = afterBasics(FISH);
        Ruling ruling = judge.judge(position, claim);

        assertThat(ruling.valid()).as(ruling.explanation()).isTrue();
        assertThat(ruling.technique()).isEqualTo(name);
        assertThat(ruling.step().conclusion(position.geometry())).isEqualTo(follows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        (5=7)r2c9 - (7=1)r2c7 => r5c9<>5      # 3 # Link 3 is not strong: r2c7 could also be 5. The conclusion is true all the same
        (5=7)r2c9 - (7=1)r2c7 => r2c9<>5      # 3 # The conclusion is false: in fact r2c9 is 5.
        (7)r2c9 = (7)r5c9                     # 1 # r7c9 could also be 7, in column 9
        (5=7)r2c9 - (7=4)r5c3                 # 2 # Link 2 is not weak: r2c9 does not see r5c3.
        (5=7)r2c9 - (1=7)r1c7                 # 2 # different digits in different cells
        (5=7)r2c9 = (7)r1c7                   # 2 # must alternate
        (5=7)r2c9 - (7=3)r1c7                 # 3 # there is no candidate 3 in r1c7
        (2=35)r6c13                           # 1 # r6c3 could also be 7 or 8
        (5=7)r2c9 - r1c7 = r1c3 => r5c3<>4    # 0 # It does not show that r5c3 cannot be 4. The conclusion is true
        r5c9=5 -> r2c9=7 -> r2c2=1            # 2 # Link 2 does not follow: r2c2 could also be 2.
        r68c45                                # 0 # no pattern
        r2c9=7                                # 0 # False: in fact r2c9 cannot be 7.
        """)
    void reasoningThatFailsIsShownWhere(String claim, int link, String why) {
        Ruling ruling = judge.judge(afterBasics(FISH), claim);

        assertThat(ruling.valid()).isFalse();
        assertThat(ruling.badLink()).isEqualTo(link);
        assertThat(ruling.explanation()).contains(why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        (5=7)r2c9 - (7r1c7   # character 15 (“r1c7”): expected a closing parenthesis
        r5c0=4               # places go from 1 to 9
        r5c3=0               # the digits go from 1 to 9
        (5=7)r2c9 -          # ends too soon
        (5)r2c9 - (5)r5c9    # needs a strong link
        hello                # character 1
        """)
    void textThatIsNoClaimIsRefusedWithItsPlace(String claim, String why) {
        assertThatThrownBy(() -> judge.judge(afterBasics(FISH), claim)).hasMessageContaining(why);
    }

    @Test
    void anyTextEndsInARulingOrAMessage() {
        Position position = afterBasics(FISH);
        String chain = "(5=7)r2c9 - r1c7 = r1c3 - (7=45)r5c13|b4p1 - loop => -5 r5c9, r2c9=5; stte";
        Random random = new Random(3);
        for (int round = 0; round < 400; round++) {
            StringBuilder mutant = new StringBuilder(chain);
            int at = random.nextInt(chain.length());
            mutant.replace(at, at + random.nextInt(9), "" + chain.charAt(random.nextInt(chain.length())));
            try {
                assertThat(judge.judge(position, mutant.toString()).explanation())
                        .isNotEmpty()
                        .doesNotContain("too large");
            } catch (IllegalArgumentException refused) {
                assertThat(refused).hasMessageStartingWith("the claim");
            }
        }
    }

    @Test
    void aFactFarAheadGetsOneProofThatVerifyChecks() {
        JsonValue ruling =
                json(whydoku.run("judge", FISH, "r2c9=5", "--format", "json").exits(0));
        Step step = judge.judge(Position.parse(FISH), "r2c9=5").step();
        String trace = engine.narrator(Locale.GERMAN)
                .report(Trace.partial(Position.parse(FISH), List.of(step)))
                .toJson();

        assertThat(ruling.get("trace").get("steps").items()).hasSize(1);
        assertThat(trace).contains("own-step", "Dein Schritt");
        whydoku.feed(trace, "verify", "-").exits(0);
        String forged = trace.replace("\"column\":9,\"digit\":5", "\"column\":9,\"digit\":7");
        whydoku.feed(forged, "verify", "-").exits(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        (4=1)r1c1 - (3=2)r1c2 - (2=4)r2c2 => r2c1<>4   # 0
        (4)r1c1 = (2)r1c2 - (2=4)r2c2 => r2c1<>4       # 0
        r2c1=4 -> r1c1=1 -> r1c2=2 -> r2c2=4           # 0
        r1c12, r2c2 => r2c1<>4                         # 0
        (4=1)r1c1 - (2=3)r1c2                          # 2
        """)
    void aLinkMayRunThroughAConstraint(String claim, int badLink) {
        String puzzle = """
                {"givens": "................", "constraints": [{"kind": "kropki", "cells": ["r1c1", "r1c2"],
                 "parameters": {"dot": "white"}}], "candidates": ["14", "23", "1234", "1234", "1234", "24", "1234",
                 "1234", "1234", "1234", "1234", "1234", "1234", "1234", "1234", "1234"]}""";
        Ruling ruling = judge.judge(
                PositionJson.read(JsonValue.parse(puzzle), engine.catalogue().kinds()), claim);

        assertThat(ruling.badLink()).isEqualTo(badLink);
        assertThat(ruling.valid()).as(ruling.explanation()).isEqualTo(badLink == 0);
    }

    @Test
    void theCommandExitsWithTheVerdict() {
        assertThat(whydoku.run("judge", MEDIUM, "r2c4=7", "--lang", "de")
                        .exits(0)
                        .out())
                .startsWith("Richtig");
        assertThat(whydoku.run("judge", MEDIUM, "-7 r2c4").exits(1).out()).startsWith("False");
        JsonValue open =
                json(whydoku.run("judge", SEVERAL, "r1c4=5", "--format", "json").exits(1));
        assertThat(open.get("conclusion").text()).isEqualTo("open");
    }

    @Test
    void everyChainThatTheSolverWritesIsAcceptedWithAllItsConclusions() {
        Set<String> names = new HashSet<>();
        for (Position position : List.of(afterBasics(HARD), afterBasics(FISH))) {
            for (Step step :
                    steps(position, "x-chain", "xy-chain", "aic", "grouped-aic", "als-aic", "als-xz", "w-wing")) {
                String notation =
                        engine.narrator(Locale.ENGLISH).step(step, position, 1).notation();
                if (!notation.isEmpty()) {
                    Ruling ruling = judge.judge(position, notation);
                    assertThat(ruling.valid())
                            .as("%s: %s", notation, ruling.explanation())
                            .isTrue();
                    names.add(ruling.technique());
                }
            }
        }
        assertThat(names).contains("x-wing", "xy-chain", "aic", "grouped-aic", "als-aic");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        subset-aic, ...8..6....4.17...8..64..17.275...6........8..6..94......2.685.....5.......4.8..9
        fish-aic, 8..63..7.7.....1.9.4...9.3....9..34......5.....874.....7.....6..5....4.8....9..57
        rectangle-aic, ....9.1...6..7..8.1.3.....4...9.....6...5...9.8..3..6.......2.1.9..8..5.3.2......
        """)
    void aChainThroughPatternsIsWrittenAsTheJudgeReadsIt(String technique, String puzzle) {
        Position position = afterBasics(puzzle);
        List<String> chains = steps(position, technique).stream()
                .map(step ->
                        engine.narrator(Locale.ENGLISH).step(step, position, 1).notation())
                .toList();

        assertThat(chains).isNotEmpty().allSatisfy(chain -> {
            Ruling ruling = judge.judge(position, chain);
            assertThat(ruling.valid()).as("%s: %s", chain, ruling.explanation()).isTrue();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        ....9.1...6..7..8.1.3.....4...9.....6...5...9.8..3..6.......2.1.9..8..5.3.2......; (3)r4c7 =[UR r45c28]= (1)r6c3; allows no swap
        ................................................................................1; (3)r1c1 =[UR r12c14]= (4)r2c4; one solution
        ....9.1...6..7..8.1.3.....4...9.....6...5...9.8..3..6.......2.1.9..8..5.3.2......; (3)r4c7 =[r45\\c8]= (3)r5c7; fish
        """)
    void aPatternThatDoesNotCarryItsLinkIsRefused(String puzzle, String chain, String why) {
        Ruling ruling = judge.judge(Position.parse(puzzle), chain);

        assertThat(ruling.badLink()).isEqualTo(1);
        assertThat(ruling.explanation()).contains(why);
    }

    @Test
    void aTrialWithinACaseMustEndInAContradiction() {
        Position position = afterBasics(FISH);
        String trial = "r2c9=7 -> (r5c9=5 -> r5c1=4)";
        Ruling open = judge.judge(position, trial);
        Ruling nested = judge.judge(position, "r5c9=5 -> r2c9=7 -> r5c1=4 -> (r5c3=7 -> r1c3<>7 -> r1c7=7) => r5c9<>5");

        assertThat(open.badLink()).isEqualTo(1);
        assertThat(open.explanation()).contains("does not end in a contradiction");
        assertThat(nested.valid()).as(nested.explanation()).isTrue();
    }

    @Test
    void aRandomNetIsEitherRefusedAtALinkOrProved() {
        Position position = afterBasics(HARD);
        Random random = new Random(5);
        int proved = 0;
        for (int round = 0; round < 150; round++) {
            int[] suppositions = random.ints(0, 81)
                    .filter(cell -> position.value(cell) == 0)
                    .limit(1)
                    .toArray();
            StringJoiner cases = new StringJoiner("; ");
            for (int digit : Digits.toArray(position.candidates(suppositions[0]))) {
                if (cases.length() == 0 || random.nextInt(3) > 0) {
                    cases.add(forcedLine(position, new Fact(suppositions[0], digit, random.nextInt(4) > 0), random));
                }
            }
            Ruling ruling = judge.judge(position, cases.toString());
            assertThat(ruling.valid()).as("%s: %s", cases, ruling.explanation()).isTrue();
            proved += ruling.step() == null ? 0 : 1;
        }
        assertThat(proved).isGreaterThan(10);
    }

    private static String forcedLine(Position position, Fact supposed, Random random) {
        TrailBoard board = new TrailBoard(position);
        if (supposed.placed()) {
            board.set(supposed.cell(), supposed.digit());
        } else {
            board.remove(supposed.cell(), supposed.digit());
        }
        StringBuilder line = new StringBuilder(supposed.text(position.geometry()));
        for (int move = 0;
                move < 25 && !board.isContradictory() && board.singletons().notEmpty();
                move++) {
            int single =
                    board.singletons().get(random.nextInt(board.singletons().size()));
            Fact fact = new Fact(Candidate.cell(single), Candidate.digit(single), true);
            board.set(fact.cell(), fact.digit());
            line.append(" -> ").append(fact.text(position.geometry()));
        }
        return line.indexOf("->") < 0 ? line + " -> " + line : line.toString();
    }
}
