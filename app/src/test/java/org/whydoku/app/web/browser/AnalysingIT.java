package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

class AnalysingIT extends BrowserTest {
    @Test
    void aHintComesInGradesAndIsApplied() {
        show(gameBeforeTheFish());
        button("Get a hint").click();
        expect(".explanation").containsText("The digit 1 matters.");
        expect(".panel").not().containsText("X-Wing");
        expect(".board .strike").hasCount(0);
        button("Which technique?").click();
        expect(".step-view h3").hasText("X-Wing");
        expect(".board .strike").hasCount(0);

        button("Show the step").click();
        expect(".board .strike").hasCount(5);
        expect(".board .house").hasCount(4);
        expect(".board .disc:not(.tone-removed)").hasCount(4);
        page.locator(".explanation .cell-name").first().hover();
        expect(".board .lit").hasCount(1);
        button("Apply").click();
        expect(candidate("r6c5", 1)).hasClass(Pattern.compile("impossible"));
    }

    @Test
    @MainJob
    void aChainIsDrawnWithItsSetsAndGroupsAndWalkedLinkByLink() throws IOException {
        showOnly("als-chain");
        expect(".board .outline").not().hasCount(0);
        expect(".board .group").not().hasCount(0);
        assertThat(style(".arrow.strong", "strokeDasharray")).isEqualTo("none");
        assertThat(style(".arrow.weak", "strokeDasharray")).isNotEqualTo("none");
        int arrows = page.locator(".arrow").count();

        button("Next link").click();
        expect(".arrow").hasCount(1);
        press(".");
        expect(".arrow").hasCount(3);
        expect(".arrow.faded").hasCount(1);
        expect(page.locator(".walk li button").nth(1)).hasAttribute("aria-current", "true");
        button("Overview").click();
        expect(".arrow").hasCount(arrows);
    }

    @Test
    void aNetIsWalkedFromItsAssumptionToItsConclusion() throws IOException {
        showOnly("forcing-net");
        having(".walk li button", "Suppose").first().click();
        expect(".board .disc.tone-assumed").hasCount(1);
        expect(".board .strike").hasCount(0);
        page.locator(".walk li button").last().click();
        expect(".board .disc.tone-assumed").hasCount(0);
        expect(".board :is(.strike, .tone-placed)").not().hasCount(0);
    }

    @Test
    void aMistakeIsToldFirst() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "set", 0, 4);
        api.move(game, "remove", 7, 5);
        api.move(game, "set", 18, 2);
        show(game);
        press("t");
        expect(".mistakes li").hasText("5 should not have been ruled out in r1c8.");
        button("Take back only this").click();
        expectCell("r1c8", "candidates 1 5");
        expectCell("r3c1", "set to 2");

        press("u");
        expectCell("r1c8", "candidates 1, singleton 1");
        press("t");
        button("Rewind to my first mistake").click();
        expect(".board .placed").hasText(new String[] {"4"});
    }

    @Test
    void whyLeadsFromARemovedCandidateBackToTheClues() {
        String game = gameBeforeTheFish();
        api.play(game, api.analyse(game, "{'kind':'hint'}"), 1);
        show(game);
        button("Why?").click();
        candidate("r6c5", 1).click();
        expect(".why-question").hasText(Pattern.compile("Why is r6c5 not 1\\?"));
        expect(".step-view h3").hasText("X-Wing");
        for (int depth = 0; depth < 40 && page.locator(".premises").count() > 0; depth++) {
            String before = page.locator(".explanation").textContent();
            page.locator(".premises button").last().click();
            expect(".explanation").not().hasText(before);
        }
        expect(".ground").hasText("This rests on the clues alone.");
        page.locator(".trail button").first().click();
        expect(".step-view h3").hasText("X-Wing");
    }

    @Test
    void whyKnowsOwnMovesCluesAndWhatWillBecomeOfALiveCandidate() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "set", 0, 4);
        show(game);
        askWhy(cell("r1c1"));
        expect(".step-view h3").hasText("Your move");
        askWhy(candidate("r1c8", 6));
        expect(".panel").containsText("r1c2 holds 6");
        askWhy(candidate("r1c8", 5));
        expect(".answer").containsText("Yes: 5 is the answer in r1c8.");
        askWhy(candidate("r1c8", 1));
        expect(".answer").containsText("No: 1 will be ruled out in r1c8.");
    }

    @Test
    void thePathIsScrubbedShortenedAndLeftForAnotherStep() {
        String game = play(Puzzles.FISH);
        int length = Api.techniquesOf(api.analyse(game, "{'kind':'path'}")).size();
        api.call("PUT", "/profile", "{'techniques':['hidden-single','naked-single','pointing','x-wing','swordfish']}");
        openTab("Path");
        expect(".timeline .bar").hasCount(length);
        expect(".timeline .level-hard").hasCount(1);
        named(AriaRole.SLIDER, "Steps and their difficulty").fill("11");
        expect(".navigator strong").hasText("Step 11 of " + length);
        expect(".board .placed").hasCount(10);
        button("Next step").click();
        expect(".step-view h3").containsText("Pointing");

        button("Take another step").click();
        named(AriaRole.SEARCHBOX, "Filter the steps").fill("x-wing r7c2 r6c5");
        expect(".step-list .name").hasText(new String[] {"X-Wing"});
        page.locator(".step-list button").click();
        expect(".step-view h3").hasText("X-Wing");
        button("Apply and solve from here").click();
        expect(".navigator strong").hasText("Step 1 of 27");
        expect(".timeline .level-easy").hasCount(27);

        api.call("PATCH", game, "{'node':0}");
        page.reload();
        openTab("Path");
        button("Short path").click();
        expect(".step-list .name").hasText(new String[] {"X-Wing"});
    }

    @Test
    void bothRatingsAndTheDiagnosisAreShown() {
        play(Puzzles.FISH);
        openTab("Puzzle");
        expect("[data-scale=se] .figure").hasText("3.2");
        expect("[data-scale=score] .badge").hasText("Hard");
        expect(".uses").containsText("1 × X-Wing");
        expect(".facts dd").containsText(new String[] {"1", "24"});
    }

    @Test
    void aMistypedClueIsRepaired() {
        play("9" + Puzzles.EASY.substring(1));
        openTab("Puzzle");
        expect(".panel .notice").hasText("This puzzle has no solution. Perhaps a clue was copied wrongly.");
        button("Change r1c1 from 9 to 4").click();
        expectCell("r1c1", "given 4");
    }

    @Test
    void notesGoIntoTheExportWhichOpensAgainWithThem() throws IOException {
        String note = "</script> Two columns & \"two\" rows, größer";
        show(gameBeforeTheFish());
        button("Show the step").click();
        field("Your note on this step").fill(note);
        button("Apply").click();
        expect(".step-view").hasCount(0);
        button("Share").click();
        field("Your note on the whole solve").fill("A lesson");
        Download download = page.waitForDownload(() -> button("JSON").click());
        String trace = Files.readString(download.path());
        assertThat(download.suggestedFilename()).isEqualTo("sudoku.json");
        assertThat(Api.parse(trace).findValuesAsText("note")).containsExactly("A lesson", note);

        press("Escape");
        dropFile(trace);
        expect(button("Opened trace")).hasAttribute("aria-pressed", "true");
        having(".step-list button", "X-Wing").click();
        expect(field("Your note on this step")).hasValue(note);
    }

    /** Shows the step of one technique in a position from a generated puzzle. */
    private void showOnly(String technique) throws IOException {
        api.call("PUT", "/profile", Map.of("techniques", List.of(technique)));
        try (InputStream positions = AnalysingIT.class.getResourceAsStream("positions.json")) {
            show(api.game(Api.JSON.readTree(positions).get(technique), ""));
        }
        button("Show the step").click();
        page.locator(".walk").waitFor();
    }

    private void askWhy(Locator target) {
        press("Escape");
        expect(".why-question").hasCount(0);
        target.hover();
        press("w");
    }

    private String gameBeforeTheFish() {
        String game = api.game(Puzzles.FISH);
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        api.play(game, path, Api.techniquesOf(path).indexOf("x-wing"));
        return game;
    }
}
