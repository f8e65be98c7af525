package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.KeyboardModifier;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

/** Playing with one's own pencil marks or none, and looking back at the game. */
class MarksIT extends BrowserTest {
    @Test
    void aFirstVisitorChoosesNoMarksAndIsNotToldWhatTheyHaveNotSeen() {
        useNewDevice(desktop());
        play(Puzzles.CLASSIC);
        having(".marks-question button", "Only digits").click();
        expectCell("r1c3", "empty");
        expect(".board .candidate").hasCount(0);
        expect(button("Step")).hasCount(0);

        cell("r1c3").click();
        press("5");
        expectCell("r1c3", "set to 5, clashes with another cell");
        page.getByLabel("Show mistakes").uncheck();
        reload();
        expectCell("r1c3", "set to 5");
        expect(".marks-question, .panel .notice").hasCount(0);
        press("t");
        expect(".mistakes li").hasText("r1c3 is not 5.");

        page.getByLabel("Show singletons").check();
        expect(button("Step")).isVisible();
    }

    @Test
    @MainJob
    void ownMarksGoIntoSeveralCellsAtOnceAndAreSaved() throws IOException {
        String game = play(Puzzles.CLASSIC);
        page.getByLabel("Pencil marks").selectOption("own");
        cell("r1c3").dragTo(cell("r1c4"));
        cell("r2c2").click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.SHIFT)));
        press("Control+Digit2", "Control+Digit4", "Shift+Digit7", "Control+Digit4");
        for (String each : List.of("r1c3", "r1c4", "r2c2")) {
            expectCell(each, "empty, centre marks 2, corner notes 7");
        }
        cell("r1c4").click();
        press("Backspace");
        expectCell("r1c4", "empty");
        press("u");
        expectCell("r1c4", "empty, centre marks 2, corner notes 7");

        restart();
        reload();
        expect(".board .centre-mark").hasCount(3);
        assertThat(home.resolve(game.substring(1) + ".json")).content().startsWith("{\"version\":3,");
        assertThat(api.get(game + "/mistakes").get("moves"))
                .as("r1c3 is 4, which is not marked")
                .isEmpty();
        page.getByLabel("Pencil marks").selectOption("none");
        expect(".board :is(.centre-mark, .corner-mark)").hasCount(0);
    }

    @Test
    void aFingerGathersCellsAndWritesWithThePad() {
        useDevice(phone());
        play(Puzzles.CLASSIC);
        page.getByLabel("Pencil marks").selectOption("own");
        page.getByLabel("Select several cells").check();
        for (String each : List.of("r1c3", "r1c4", "r2c2", "r1c4")) {
            cell(each).tap();
        }
        button("Corner").tap();
        having(".pad .digit", "4").tap();
        expectCell("r2c2", "empty, corner notes 4");
        expect(".board .corner-mark").hasCount(2);
    }

    @Test
    void aSolvedGameIsReviewed() {
        String game = api.game(Puzzles.CLASSIC);
        api.move(game, "set", 40, 5);
        api.move(game, "set", 2, 1);
        api.move(game, "erase", 2, 1);
        show(game);
        press("s".repeat(12).split("", 12));
        button("Review").click();
        expect(".tally .badge").hasText(new String[] {"1 with a reason", "1 mistake"});
        having(".review-moves button", "Mistake").click();
        expect(".reviewed p").containsText("r1c3=1 is wrong.");
        expect(".board .placed").not().hasCount(51);

        button("Try again from before it").click();
        expect(".board .placed").hasText(new String[] {"5"});
        expect(".away-note").hasCount(0);
    }

    @Test
    void aHintWithoutMarksLeadsToTheNextDigitWhateverTheUserHasMarked() {
        String game = api.game(Puzzles.FISH);
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        int placed = api.play(game, path, Api.techniquesOf(path).indexOf("pointing"))
                .at("/history/1/count")
                .asInt();
        api.call("POST", game + "/actions", "{'kind':'pencil','cells':[0,1],'digit':7,'centre':true}");
        show(game);
        page.getByLabel("Pencil marks").selectOption("own");

        button("Show the step").click();
        expect(page.locator(".hint-way .name").first()).not().containsText("Single");
        page.locator(".hint-way button").last().click();
        expect(".step-view h3").containsText("Single");
        button("Apply").click();
        expect(".board .placed").hasCount(placed + 1);
        expect(".board .candidate").hasCount(0);
    }
}
