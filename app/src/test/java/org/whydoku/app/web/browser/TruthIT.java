package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;
import org.whydoku.home.Home;
import org.whydoku.home.Settings;
import org.whydoku.home.SettingsStore;

/** What the page says is so. */
class TruthIT extends BrowserTest {
    @Test
    void rewindingPassesAMistakeThatWasErasedAndDoesNotAbsolveBadClues() {
        play(Puzzles.CLASSIC);
        cell("r1c3").click();
        press("1", "s", "Backspace");
        openTab("History");
        expect(".history li").hasCount(4);
        button("Rewind to my first mistake").click();
        expect(".toast").containsText("last position that can be solved");
        expect(".board .placed").hasCount(0);

        paste("9" + Puzzles.EASY.substring(1));
        expectCell("r1c1", "given 9");
        openTab("History");
        button("Rewind to my first mistake").click();
        expect(".toast").containsText("The clues themselves have no solution");
    }

    @Test
    void aSwitchedTechniqueKeepsItsPlaceAndLeavesOtherTabsAndTheCommandLineAlone() {
        play(Puzzles.EASY);
        button("Techniques").click();
        Locator pointing = named(AriaRole.SWITCH, "Pointing");
        List<String> order = api.get("/catalogue").get("techniques").findValuesAsText("id");
        pointing.scrollIntoViewIfNeeded();
        double top = pointing.boundingBox().y;

        pointing.click();
        expect(having(".entries .off strong", "Pointing")).hasCount(1);
        assertThat(pointing.boundingBox().y).isEqualTo(top);
        api.call("PATCH", "/techniques", "{'id':'x-wing','on':false}");
        pointing.click();
        expect(having(".entries .off strong", "Pointing")).hasCount(0);
        expect(named(AriaRole.SWITCH, "X-Wing")).not().isChecked();
        assertThat(api.get("/catalogue").get("techniques").findValuesAsText("id"))
                .isEqualTo(order);
        assertThat(storedSettings().defaultProfile()).isNotEqualTo("workbench");

        button("Use this choice there too").click();
        expect(".command-line").containsText("follows");
        assertThat(storedSettings().defaultProfile()).isEqualTo("workbench");
    }

    @Test
    void theShownStepItsKeysAndApplyObeyTheFilter() {
        String game = play(Puzzles.EASY);
        api.call("PUT", "/profile", "{'name':'basics'}");
        List<String> keys =
                api.analyse(game, "{'kind':'steps'}").at("/result/steps").findValuesAsText("key");
        String wanted = keys.get(keys.size() - 1).replaceAll(".* (r.c.).*", "$1");
        List<String> matching =
                keys.stream().filter(key -> key.contains(wanted)).toList();
        openTab("All steps");
        expect(having(".fields option", "Pointing")).hasText(Pattern.compile("^Pointing \\(\\d+\\)"));

        named(AriaRole.SEARCHBOX, "Filter the steps").fill("nothing");
        expect(".step-view").hasCount(0);
        named(AriaRole.SEARCHBOX, "Filter the steps").fill(wanted);
        expect(".step-list button").hasCount(matching.size());
        page.locator(".board").focus();
        for (int row = 0; row < matching.size(); row++) {
            expect(page.locator(".step-list button").nth(row)).hasAttribute("aria-current", "true");
            press("PageDown");
        }
        button("Apply").click();
        expect(button("Undo")).isEnabled();
        assertThat(api.get(game).at("/history/1/text").asText()).contains(wanted);
    }

    @Test
    void aCellsNameIsNotTheStartOfAnothers() {
        api.call("PUT", "/profile", "{'name':'singles'}");
        play(".23456789.BCDEFG" + ".".repeat(16) + "A" + ".".repeat(223));
        openTab("All steps");
        expect(having(".step-list button", "r1c10")).not().hasCount(0);
        named(AriaRole.SEARCHBOX, "Filter the steps").fill("r1c1");
        expect(having(".step-list button", "r1c10")).hasCount(0);
        expect(having(".step-list button", "r1c1=1")).not().hasCount(0);
    }

    @Test
    void aPathIsWorkedOutAgainAfterARestart() throws IOException {
        play(Puzzles.FISH);
        openTab("Path");
        named(AriaRole.SLIDER, "Steps and their difficulty").fill("11");
        expect(".board .placed").hasCount(10);
        restart();
        button("Share").click();
        button("From here").click();
        assertThat(export("JSON")).contains("x-wing");
        press("Escape");

        restart();
        button("Take another step").click();
        expect(named(AriaRole.TAB, "All steps")).hasAttribute("aria-selected", "true");
        assertThat(api.get(shownGame()).at("/history/1/count").asInt()).isEqualTo(10);
    }

    @Test
    void whyOnAPathIsAboutThePositionInViewAndLeadsBackToIt() {
        String game = play(Puzzles.FISH);
        String[] placed = api.analyse(game, "{'kind':'path'}")
                .at("/result/steps/3/conclusion")
                .asText()
                .split("=", -1);
        openTab("Path");
        named(AriaRole.SLIDER, "Steps and their difficulty").fill("11");
        expect(".board .placed").hasCount(10);

        cell(placed[0]).hover();
        press("w");
        expect(".why-question h3").hasText("Why is " + placed[0] + " " + placed[1] + "?");
        expect(".explanation").containsText(placed[0]);
        press("Escape");
        expect(".navigator strong").containsText("Step 11 of");
    }

    @Test
    void aRatingSaysWhatItRates() {
        String game = api.game(Puzzles.FISH);
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        api.play(game, path, Api.techniquesOf(path).indexOf("x-wing") + 1);
        show(game);
        openTab("Puzzle");
        expect("[data-scale=score] .badge").hasText("Hard");
        expect(".panel").containsText("This rates the clues alone");
        button("My position").click();
        expect("[data-scale=score] .badge").hasText("Easy");
    }

    private Settings storedSettings() {
        return new SettingsStore(new Home(home), warning -> {}).read();
    }
}
