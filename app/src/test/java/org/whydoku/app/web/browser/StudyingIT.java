package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Geometry;
import org.whydoku.app.web.Api;

class StudyingIT extends BrowserTest {
    private static final String FISH =
            ".3.....988......4...51.7...1.64......9.8.3.1......14.6...5.29...6......175.....8.";

    private static String nameOf(JsonNode spot) {
        return Geometry.classic().cellName(spot.get("cell").asInt());
    }

    /** Clicks, and returns the exercise that this brings up. */
    private JsonNode exerciseAfter(Locator clicked) {
        JsonNode exercise =
                Api.parse(page.waitForResponse("**/exercises", clicked::click).text());
        page.locator(".study .board").waitFor();
        return exercise;
    }

    private void enter(JsonNode spot) {
        // A second tap on the selected cell would pick the candidate under the finger.
        if (!"true".equals(cell(nameOf(spot)).getAttribute("aria-selected"))) {
            cell(nameOf(spot)).tap();
        }
        page.locator(".pick-pad .digit").nth(spot.get("digit").asInt() - 1).tap();
    }

    private void solve(JsonNode exercise) {
        JsonNode picture = exercise.at("/step/picture");
        if (exercise.get("bare").asBoolean()) {
            expect(".board [data-digit], .singleton-cells").hasCount(0);
            enter(picture.at("/placements/0"));
        } else {
            Set<String> cells = new TreeSet<>();
            picture.get("cells").forEach(spot -> cells.add(nameOf(spot)));
            picture.get("candidates").forEach(spot -> cells.add(nameOf(spot)));
            cells.forEach(name -> cell(name).tap());
            button("Prüfen").tap();
        }
        expect(".verdict").containsText("Gefunden!");
    }

    @Test
    void aSingleAPatternAndAChainCanBeLearntOnAPhoneInGerman() {
        useDevice(phone().setLocale("de-DE"));
        play(FISH);
        button("Lernen").tap();
        exerciseAfter(having("button", "Nächste Lektion: Letzte Zelle"));
        button("Im Gitter zeigen").tap();
        expect(".study .explanation").containsText("die letzte leere Zelle");
        solve(exerciseAfter(button("Selbst versuchen")));
        solve(exerciseAfter(button("Nächste Übung")));
        solve(exerciseAfter(button("Nächste Übung")));
        exerciseAfter(having("button", "Nächste Lektion: Nackter Einer"));
        button("Alle Lektionen").tap();
        having("summary", "Grundlagen").tap();
        exerciseAfter(page.locator("[data-lesson=pointing]"));
        solve(exerciseAfter(button("Selbst versuchen")));
        button("Alle Lektionen").tap();
        expect(".solved-mark").hasCount(4);

        having("summary", "Ketten").tap();
        exerciseAfter(page.locator("[data-lesson=xy-chain]"));
        JsonNode arrows = exerciseAfter(button("Selbst versuchen")).at("/step/picture/arrows");
        for (JsonNode arrow : arrows) {
            if (arrow.get("strong").asBoolean()) {
                enter(arrow.at("/from/0"));
                enter(arrow.at("/to/0"));
            }
        }
        button("Prüfen").tap();
        expect(".verdict").containsText("Gefunden!");
        assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    @MainJob
    void helpComesInGradesAndAShownAnswerDoesNotCount() {
        play(FISH);
        button("Learn").click();
        having("summary", "Patterns").click();
        exerciseAfter(page.locator("[data-lesson=x-wing]"));
        JsonNode removed = exerciseAfter(button("Try it myself")).at("/step/picture/eliminations/0");
        field("Your claim").fill(nameOf(removed) + "<>" + removed.get("digit"));
        press("Enter");
        expect(".verdict").containsText("Now show why");

        button("Help me").click();
        expect(".nudge").containsText("removes " + removed.get("digit"));
        button("More help").click();
        button("More help").click();
        expect(".nudge").containsText("It has 4 cells");
        page.reload();
        expect(".nudge").containsText("It has 4 cells");
        expect(field("Your claim")).hasValue(nameOf(removed) + "<>" + removed.get("digit"));
        page.waitForResponse("**/results", button("Show the answer")::click);
        expect(".study .explanation").containsText(nameOf(removed));
        expect(".solved-mark").hasCount(0);
        assertThat(home.resolve("course.json")).content().contains("x-wing");
    }

    @Test
    void aClaimThatIsPastedOverOrLeftForAnotherKindCanBeTakenBack() {
        play(FISH);
        having(".way", "Check my reasoning").click();
        field("Your claim").fill("r1c1=2");
        expect(button("Take back the last pick")).isDisabled();
        button("Net").click();
        button("Fact").click();
        expect(field("Your claim")).hasValue("");
        button("Take back the last pick").click();
        expect(field("Your claim")).hasValue("r1c1=2");

        paste("r1c1=4");
        expect(field("Your claim")).hasValue("r1c1=4");
        button("Take back the last pick").click();
        expect(field("Your claim")).hasValue("r1c1=2");
    }

    @Test
    void aLessonArrivesThoughTheLanguageChangesMeanwhile() {
        play(FISH);
        button("Learn").click();
        List<Route> held = new ArrayList<>();
        page.route("**/exercises", held::add);
        having("button", "Next lesson").click();
        page.waitForCondition(() -> !held.isEmpty());
        page.waitForResponse("**/course", page.locator(".language")::click);
        held.get(0).resume();
        expect(".study .board").isVisible();
    }

    @Test
    @MainJob
    void aDrawnChainIsJudgedLinkByLinkAndStandsInTheGameAsMyOwnStep() {
        String game = api.game(FISH);
        api.call("PUT", "/profile", "{'name':'basics'}");
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        api.play(game, path, Api.techniquesOf(path).indexOf("guess"));
        show(game);
        having(".way", "Check my reasoning").click();

        candidate("r2c9", 5).click();
        candidate("r2c9", 7).click();
        candidate("r2c7", 7).click();
        candidate("r2c7", 1).click();
        button("Check").click();
        expect(".verdict").containsText("Link 3 is not strong: r2c7 could also be 5.");
        button("Take back the last pick").click();
        expect(field("Your claim")).hasValue("(5)r2c9 = (7)r2c9 - (7)r2c7");
        paste("(5=7)r2c9 - r1c7 = r1c3 - (7=4)r5c3 - (4=5)r5c1 => -5 r5c9");
        expect(field("Your claim")).hasValue(Pattern.compile("r5c9$"));
        button("Check").click();
        button("Apply as my step").click();

        expect(".study").hasCount(0);
        JsonNode whole = api.analyse(game, "{'kind':'whole'}");
        assertThat(Api.techniquesOf(whole)).containsOnlyOnce("own-step");
    }
}
