package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

/** The start screen and its four ways in, each from a home without games. */
class StartIT extends BrowserTest {
    @BeforeEach
    void emptyTheHome() {
        for (JsonNode game : api.get("/games").get("games")) {
            api.call("DELETE", "/games/" + game.get("id").asText(), "");
        }
    }

    @Test
    @MainJob
    void whoIsStuckGetsAHintAndReturnsStraightToTheGame() {
        visit("/");
        expect(".entrance strong").hasText(new String[] {"I am stuck", "Play", "Learn", "Set a puzzle"});
        assertThat(api.get("/games").get("games")).isEmpty();
        enter("I am stuck");
        field("Puzzle text").fill(Puzzles.EASY);
        button("Open puzzle").click();
        button("Show the step").click();
        expect(".step-view h3").hasText("Hidden Single");

        visit("/");
        expectCell("r1c2", "given 6");
        expect(".start").hasCount(0);
    }

    @Test
    void whoTypesAPuzzleInKeepsTheirOwnDigitsApartAndHearsOfAWrongOne() {
        useNewDevice(desktop());
        visit("/");
        enter("I am stuck");
        button("Type it into a grid").click();
        expect("dialog").hasCount(0);
        page.keyboard().type(Puzzles.CLASSIC);
        button("2 My own digits").click();
        page.keyboard().type("5916");
        expectCell("r1c4", "set to 6");
        reload();
        expectCell("r1c2", "given 3");
        expectCell("r1c3", "set to 1");
        expect(".panel .notice").hasText("30 clues · one solution");

        button("Get a hint").click();
        expect(".mistakes li").hasText("r1c3 is not 1.");
        assertThat(api.get(shownGame()).at("/position/givens").asText()).isEqualTo(Puzzles.CLASSIC);
        expect(page.getByLabel("Pencil marks")).hasValue("none");
    }

    @Test
    void everyWayLeadsBackAndADraftIsKept() {
        visit("/");
        enter("Play");
        press("Escape");
        enter("Learn");
        button("To the start screen").click();
        enter("I am stuck");
        button("Type it into a grid").click();
        cell("r1c1").click();
        press("7");
        expectCell("r1c1", "given 7");
        button("Close").click();
        enter("I am stuck");
        button("Go on typing (1 clue)").click();
        expectCell("r1c1", "given 7");
        button("Close").click();
        enter("Set a puzzle");
        expectCell("r1c1", "empty");
        press("8");
        button("Close").click();
        enter("Go on with your draft");
        expectCell("r1c1", "given 8");

        button("Whydoku").click();
        enter("Learn");
        button("New game").click();
        page.locator(".level-card.level-easy").click();
        expect(button("Get a hint")).isVisible();
    }

    @Test
    void noKeyReachesTheGameBehindItAndDeletingTheLastGameLeadsThere() {
        String game = play(Puzzles.EASY);
        button("Whydoku").click();
        expect(".start").isVisible();
        press("s");
        button("Back to the game").click();
        candidate("r1c1", 4).dblclick();
        expectCell("r1c1", "set to 4");
        assertThat(api.get(game).get("history")).hasSize(2);

        button("Games").click();
        button("Delete this game").click();
        button("Delete for good").click();
        expect(".start").isVisible();
        assertThat(page.url()).doesNotContain("#game");
    }

    @Test
    void allFourWaysAreInSightOnAGermanPhone() {
        useNewDevice(phone().setLocale("de-DE"));
        visit("/");
        expect(".entrance strong")
                .hasText(new String[] {"Ich komme nicht weiter", "Spielen", "Lernen", "Rätsel erstellen"});
        page.locator(".entrance").all().forEach(this::expectInSight);
        page.locator(".language").tap();
        having(".entrance", "Set a puzzle").tap();
        expect(button("Play this puzzle")).isVisible();
    }

    private void enter(String way) {
        having(".entrance", way).click();
    }
}
