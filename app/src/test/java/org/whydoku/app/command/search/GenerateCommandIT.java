package org.whydoku.app.command.search;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

class GenerateCommandIT {
    private static final String FULL_4X4 = "x".repeat(16);

    @TempDir
    private Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder.resolve("home"));
    }

    @Test
    void aSeedGivesTheSamePuzzlesOnAnyNumberOfThreadsAndForAnyCount() {
        List<String> puzzles = made("--count 30 --size 6 --technique hidden-single --threads 1")
                .lines();

        assertThat(puzzles).hasSize(30).doesNotHaveDuplicates();
        assertThat(made("--count 20 --size 6 --technique hidden-single --threads 3")
                        .lines())
                .isEqualTo(puzzles.subList(0, 20));
        assertThat(whydoku.run("generate").out())
                .isNotEqualTo(whydoku.run("generate").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard", "very-hard", "extreme"})
    void aLevelIsTheOneThatRateGives(String level) {
        Result rated = piped(made("--count 2 --level " + level), "rate - --scale score");

        assertThat(rated.lines()).hasSize(2).allMatch(line -> line.endsWith("(" + level + ")"));
    }

    @Test
    void aRatingLiesInItsBand() {
        assertThat(piped(made("--count 2 --rating 4.0-4.9"), "rate -").lines())
                .hasSize(2)
                .allMatch(line -> line.contains(" ED=4."));
    }

    @Test
    void aRequiredTechniqueIsTheFirstThatWorksAndCannotBeDoneWithout() {
        Result puzzle = made("--technique hidden-pair --require");
        Result position = made("--technique hidden-pair --require --at-step");

        assertThat(json(position).get("givens").text()).isEqualTo(puzzle.out().strip());
        assertThat(json(piped(position, "hint - --format json"))
                        .get("steps")
                        .items()
                        .get(0)
                        .get("technique")
                        .text())
                .isEqualTo("hidden-pair");
        String without = "explain - --format json --profile basics --without hidden-pair --no-guess";
        assertThat(json(whydoku.feed(puzzle.out(), without.split(" ")))
                        .get("status")
                        .text())
                .isEqualTo("stuck");
    }

    @Test
    void aThirdPartysTechniqueAndGeneratorAreUsedWhenAskedForAndOnlyThen() throws IOException {
        String before = made("--count 3").out();
        new PluginJar("own")
                .strategy(
                        "corner-single",
                        "",
                        "if (Digits.count(board.candidates(0)) == 1) findings.step().cellTruth(\"cell\", 0)"
                                + ".place(0, Digits.first(board.candidates(0))).report();")
                .extension(
                        "Generator",
                        "public String id() { return \"a-fixed\"; } public String description() { return \"Fixed\"; }"
                                + "public Optional<Position> attempt(Request request, java.util.random.RandomGenerator"
                                + " random, Services services) {"
                                + " return Optional.of(Position.parse(request.options().get(\"cells\"))); }")
                .writeTo(whydoku.home().plugins());

        assertThat(made("--count 3").out()).isEqualTo(before);
        assertThat(piped(made("--technique corner-single"), "explain - --format json")
                        .out())
                .contains("\"technique\":\"corner-single\"");
        assertThat(made("--symmetry none --generator a-fixed --generator-option cells=" + Whydoku.EASY)
                        .lines())
                .containsExactly(Whydoku.EASY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--regions random --size 7",
                "--rules antiking,diagonal --to json",
                "--boxes 3x2 --size 6 --to json"
            })
    void aVariantReadsBackWithOneSolution(String options) {
        Result puzzles = made("--count 3 " + options);

        assertThat(puzzles.err()).isEmpty();
        assertThat(piped(puzzles, "count -").lines()).containsExactly("1", "1", "1");
    }

    @Test
    void aLineThatCannotHoldTheRulesSaysHowToReadItBack() {
        Result puzzle = made("--rules windoku");

        assertThat(puzzle.err()).contains("read it back with --rules windoku");
        assertThat(piped(puzzle, "count - --rules windoku").lines()).containsExactly("1");
    }

    @Test
    void theSolutionAndTheRatingGoWithThePuzzleInAnyFormat() {
        Result puzzle = made("--count 1");
        String solution = piped(puzzle, "solve -").out().strip();
        String rating = piped(puzzle, "rate -").out().strip().substring(82);

        assertThat(made("--solution --rate se").lines())
                .containsExactly(puzzle.out().strip() + " " + solution + " " + rating);
        JsonValue object = json(made("--solution --rate score --format json"));
        assertThat(object.get("solution").text()).isEqualTo(solution);
        assertThat(piped(puzzle, "rate - --scale score").out())
                .contains(" " + object.get("rating").get("score").numberOr(-1) + " ");
        assertThat(made("--solution --rate se --to csv").lines())
                .hasSize(2)
                .last()
                .asString()
                .contains(solution, rating);
        Result grids = made("--solution --rate se --to grid");
        assertThat(grids.out().replaceAll("[^1-9]", "")).endsWith(solution);
        assertThat(grids.err()).contains("cannot hold the rating");
    }

    @Test
    void aFormatForOnePositionKeepsTheFirstAndSaysWhatIsLeftOut() {
        Result result = whydoku.run("generate", "--count", "2", "--solution", "--to", "svg")
                .exits(1);

        assertThat(result.out()).containsOnlyOnce("</svg>");
        assertThat(result.err()).contains("cannot hold the solution", "made 1 of 2");
    }

    @Test
    void aPatternIsReadFromAFileAsNotepadSavesIt() throws IOException {
        String rows = "\uFEFFx . . x\r\n. x x .\r\n\r\n. x x .\r\nx . . x\r\n";
        Path file = Files.writeString(folder.resolve("pattern.txt"), rows, UTF_16LE);

        Result puzzle = whydoku.run("generate", "--pattern", file.toString()).exits(0);

        assertThat(puzzle.out().strip().replaceAll("[1-4]", "x")).isEqualTo("x..x.xx..xx.x..x");
    }

    @Test
    void whenTimeIsUpTheFileHoldsWhatWasMadeAndTheMessageSaysWhy() throws IOException {
        Path file = folder.resolve("all.txt");

        Result result = whydoku.run(
                        "generate", "--pattern", FULL_4X4, "--count", "289", "--timeout", "1", "-o", file.toString())
                .exits(1);

        List<String> grids = Files.readAllLines(file);
        assertThat(grids).doesNotHaveDuplicates().hasSizeBetween(1, 288);
        assertThat(result.err()).contains("made " + grids.size() + " of 289: the time limit of 1.0 s was reached");
    }

    @Test
    void aTechniqueThatNoPuzzleNeedsIsGivenUpWithAnAccountOfTheAttempts() {
        Result result = whydoku.run("generate", "--size", "4", "--technique", "jellyfish", "--timeout", "1");

        assertThat(result.exits(1).err()).contains("made 0 of 1", "fell to easier techniques");
    }

    @Test
    void anOrderThatCannotBeMetLeavesAnOlderFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("old.txt"), "kept");

        Result result = whydoku.run("generate", "--size", "4", "--rules", "antiking", "-o", file.toString());

        assertThat(result.exits(1).err()).contains("made 0 of 1: no 4x4 grid can be filled");
        assertThat(file).hasContent("kept");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--count 0 | --count must be at least 1",
                "--size 26 | from 4 to 25",
                "--level tough | there is no level 'tough'; choose easy",
                "--level easy --technique x-wing | is at least hard",
                "--require | a technique must be named",
                "--at-step | --at-step needs --technique",
                "--rules killer | 'killer' is not supported",
                "--rate stars | rating scale 'stars'",
                "--to docx | no format 'docx'",
                "--pattern x..x.xx..x?.x..x | '?' in r3c3",
                "--pattern x..x | --pattern has 4 cells",
                "--pattern missing.txt | no file of that name",
                "--regions AAAAABBBCCCCDDDD | has 5 cells instead of 4"
            })
    void aWrongOptionIsNamed(String options, String message) {
        Result result = whydoku.run(("generate " + options).split(" ")).exits(2);

        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message);
    }

    private Result made(String options) {
        return whydoku.run(("generate --seed 5 " + options).split(" ")).exits(0);
    }

    private Result piped(Result earlier, String commandLine) {
        return whydoku.feed(earlier.out(), commandLine.split(" ")).exits(0);
    }

    private static JsonValue json(Result result) {
        return JsonValue.parse(result.out());
    }
}
