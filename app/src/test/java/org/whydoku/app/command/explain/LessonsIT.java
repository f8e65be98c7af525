package org.whydoku.app.command.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.command.explain.Puzzles.MEDIUM;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

/** Choosing steps, and the forms that they are put in. */
class LessonsIT {
    @TempDir
    Path folder;

    private Whydoku whydoku;
    private String trace;

    @BeforeEach
    void explain() {
        whydoku = new Whydoku(folder);
        trace = whydoku.run("explain", MEDIUM, "--format", "json").exits(0).out();
    }

    @Test
    void chosenStepsKeepTheirNumbersAndCanStillBeChecked() {
        assertThat(export("--steps", "27-28").exits(0).out())
                .contains("27. r", "28. Claiming", "Steps 27 to 28 of ")
                .doesNotContain("26. r", "29. ", "Solved", "Rests on");

        String cut = export("--steps", "27-28", "--format", "json").exits(0).out();

        assertThat(JsonValue.parse(cut).get("steps").items()).hasSize(2);
        whydoku.feed(cut, "verify", "-").exits(0);
    }

    @Test
    void aLessonNamesThePuzzlesSetter() {
        String sdk = "#AAda\n#DA first lesson\n" + String.join("\n", MEDIUM.split("(?<=\\G.{9})", 9)) + "\n";

        assertThat(whydoku.feed(sdk, "explain", "-").exits(0).out()).contains("\u2014 Ada");
    }

    @Test
    void aChoiceThatHoldsNoStepSaysWhatThereIs() {
        assertThat(export("--steps", "99-100").exits(1).err()).contains("there is no step 99: the trace has ");
        assertThat(export("--technique", "x-wing").exits(1).err()).contains("no step is by x-wing", "claiming");
        assertThat(whydoku.run("hint", MEDIUM, "--technique", "x-wing").exits(2).err())
                .contains("use --only");
        assertThat(export("--steps", "5-2").exits(2).err()).contains("such as 26-28, not '5-2'");
        assertThat(export("--technique", "hidden-single", "--format", "json")
                        .exits(1)
                        .err())
                .contains("follow one another");
    }

    @Test
    void aListLeavesOutThePuzzlesThatLackTheTechnique() {
        Result result = whydoku.feed(Whydoku.EASY + "\n" + MEDIUM, "explain", "-", "--technique", "claiming")
                .exits(0);

        assertThat(result.out()).containsOnlyOnce("28. Claiming");
        assertThat(result.err()).contains("1 of 2 traces have none of the chosen steps");
    }

    @Test
    void aWorksheetAsksEverythingBeforeItAnswersAndCreditsComeLast() {
        String quiz =
                export("--steps", "1-2", "--write-option", "form=quiz").exits(0).out();
        String worksheet = export("--steps", "1-2", "--write-option", "form=worksheet")
                .exits(0)
                .out();

        assertThat(quiz).containsSubsequence("Question 1", "r2c4 is 7", "Question 2", "r1c8 is 3");
        assertThat(worksheet).containsSubsequence("Question 1", "Question 2", "Answers", "r2c4 is 7", "r1c8 is 3");
        assertThat(worksheet.strip())
                .containsOnlyOnce("plugin")
                .endsWith("Steps by the plugin basics " + version() + ".");
    }

    @Test
    void aNestedProofIsOutlinedBeforeItIsTold() {
        String text = whydoku.run("hint", Puzzles.GOLDEN_NUGGET, "--only", "forcing-nested")
                .exits(0)
                .out();

        assertThat(text).containsSubsequence("Outline:", "- (1) ", " … ", "In full:", "- (1) ", "- (2) ");
    }

    @Test
    void aMedusaSaysWhichCandidateHasWhichColour() {
        String position = whydoku.run("generate", "--technique", "medusa", "--at-step", "--seed", "1")
                .exits(0)
                .out();

        String text =
                whydoku.feed(position, "hint", "-", "--only", "medusa").exits(0).out();

        assertThat(text).containsPattern("\\da").containsPattern("\\db").contains("a colour A", "b colour B");
    }

    private String version() {
        return JsonValue.parse(trace).get("plugins").get("basics").text();
    }

    private Result export(String... options) {
        return whydoku.feed(
                trace,
                Stream.concat(Stream.of("export", "-"), Stream.of(options)).toArray(String[]::new));
    }
}
