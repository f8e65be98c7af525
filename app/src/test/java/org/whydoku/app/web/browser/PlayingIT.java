package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.Digits;
import org.whydoku.app.web.Puzzles;

class PlayingIT extends BrowserTest {
    private static final String UNTOUCHED = "candidates 1 4 5 9, singleton 4";

    @Test
    void aSecondClickSetsACandidateAndDeleteRulesOutTheOneUnderThePointer() {
        play(Puzzles.EASY);
        expectCell("r1c2", "given 6");
        candidate("r1c8", 5).dblclick();
        expectCell("r1c8", "set to 5");
        expectCell("r1c1", "candidates 1 4 9, singleton 4");

        candidate("r1c1", 9).hover();
        press("Delete");
        expectCell("r1c1", "candidates 1 4, singleton 4");
        press("Delete");
        expectCell("r1c1", "candidates 1 4 9, singleton 4");
    }

    @Test
    @MainJob
    void theMenuGreysOutWhatIsNoLongerPossible() {
        play(Puzzles.EASY);
        candidate("r1c1", 1).click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
        expect(".cell-menu .digit:enabled").hasText(new String[] {"1", "4", "5", "9"});
        expect(".cell-menu .digit:disabled").hasCount(5);
        named(AriaRole.MENUITEM, "4").click();
        expectCell("r1c1", "set to 4");

        cell("r1c1").click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
        named(AriaRole.MENUITEM, "Erase 4").click();
        expectCell("r1c1", UNTOUCHED);
    }

    @Test
    void theFourStatesDifferInColourAndInShape() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "remove", 7, 1);
        api.move(game, "remove", 7, 5);
        show(game);
        expect(".legend > *")
                .containsText(
                        new String[] {"Still possible", "No longer possible", "Singleton", "No possibility left"});
        expectCell("r1c8", "No possibility left");
        expect(cell("r1c8").locator(".dead-cross")).hasCount(1);
        expect(cell("r1c1").locator(".ring")).hasCount(1);
        assertThat(style(".board .impossible", "textDecorationLine")).isEqualTo("line-through");
        assertThat(List.of(
                        style(".board .possible", "fill"),
                        style(".board .impossible", "fill"),
                        style(".board .singleton", "fill"),
                        style(".dead-cross", "stroke")))
                .doesNotHaveDuplicates();

        page.getByLabel("No longer possible").uncheck();
        page.reload();
        expectCell("r1c2", "given 6");
        expect(".board .impossible").hasCount(0);
    }

    @Test
    @MainJob
    void stepFillsThePresentSingletonsAsOneActionAndGoesOnToTheSolution() {
        play(Puzzles.EASY);
        expect(".board .singleton").hasCount(10);
        button("Step").click();
        expect(".board .placed").hasCount(10);
        button("Undo").click();
        expect(".board .placed").hasCount(0);
        button("Redo").click();
        expect(".board .placed").hasCount(10);

        press("s".repeat(25).split("", 25));
        expect(".solved h3").hasText("Solved");
        assertThat(String.join("", page.locator(".board .value").allTextContents()))
                .isEqualTo(Puzzles.EASY_SOLVED);
    }

    @Test
    void historyKeepsBranchesAndCheckpoints() {
        play(Puzzles.EASY);
        candidate("r1c1", 4).dblclick();
        expectCell("r1c1", "set to 4");
        openTab("History");
        field("Name this position").fill("<b>safe</b>");
        button("Checkpoint").click();
        button("Undo").click();
        candidate("r1c1", 9).dblclick();
        expectCell("r1c1", "set to 9");
        expect(".history .conclusion").hasText(new String[] {"", "r1c1=4", "r1c1=9"});

        button("<b>safe</b>").click();
        expectCell("r1c1", "set to 4");
        having(".history button", "r1c1=9").click();
        expectCell("r1c1", "set to 9");
        button("Rewind to my first mistake").click();
        expectCell("r1c1", UNTOUCHED);
    }

    @Test
    void aCheckpointWithoutANameTakesNoneThatIsInUseAndReplacesNone() {
        play(Puzzles.EASY);
        openTab("History");
        field("Name this position").fill("Checkpoint 3");
        press("Enter");
        expect(field("Name this position")).hasValue("");
        field("Name this position").press("Enter");
        candidate("r1c1", 4).dblclick();
        expectCell("r1c1", "set to 4");
        expect(".checkpoints .row").hasText("Checkpoint 3");
        button("Checkpoint").click();
        expect(".checkpoints .row").hasCount(2);
        button("Undo").click();
        candidate("r1c1", 9).dblclick();
        expectCell("r1c1", "set to 9");
        button("Checkpoint").click();
        expect(".checkpoints .row").hasText(new String[] {"Checkpoint 3", "Checkpoint 2", "Checkpoint 4"});
    }

    @Test
    @MainJob
    void theKeyboardAlonePlays() {
        play(Puzzles.EASY);
        press("ArrowRight", "Shift+Digit9");
        expectCell("r1c1", "candidates 1 4 5, singleton 4");
        press("Space", "Delete");
        expectCell("r1c1", "candidates 4 5, singleton 4");
        press("Space", "Enter");
        expectCell("r1c1", "set to 4");
        press("ArrowLeft", "ArrowLeft", "5");
        expectCell("r1c8", "set to 5");
        press("u", "ControlOrMeta+z");
        expectCell("r1c1", "candidates 4 5, singleton 4");
        press("r", "Enter", "ArrowRight", "Enter");
        expectCell("r1c8", "set to 5");
        press("ArrowRight", "6");
        expect(".toast").containsText("6 is no longer possible in r1c9.");
        press("?");
        expect("dialog h3").hasText(new String[] {"The rules", "The controls", "The keys"});
    }

    @Test
    void filtersColoursAndCornerNotes() {
        String game = play(Puzzles.EASY);
        List<Integer> masks = new ArrayList<>();
        api.get(game).at("/board/candidates").forEach(mask -> masks.add(mask.asInt()));
        having(".chips button", "4").click();
        expect(".board .filtered").hasCount((int)
                masks.stream().filter(mask -> Digits.has(mask, 4)).count());
        having(".chips button", "4").click();
        button("Cells with two candidates").click();
        expect(".board .filtered").hasCount((int)
                masks.stream().filter(mask -> Digits.count(mask) == 2).count());

        button("Colour").click();
        button("Colour 3").click();
        candidate("r1c1", 9).click();
        cell("r1c2").click();
        button("Note").click();
        candidate("r1c1", 5).click();
        expectCell("r1c1", UNTOUCHED + ", corner notes 5");
        page.reload();
        expect("circle.paint-3").hasCount(1);
        expect("path.paint-3").hasCount(1);
        expect(".corner-note").hasText("5");

        button("Note").click();
        button("Clear colours and notes").click();
        expect(".painted, .corner-note").hasCount(0);
    }

    @Test
    void aSecondTabFollowsAndAReloadLosesNothing() {
        String game = play(Puzzles.EASY);
        Page first = page;
        page = first.context().newPage();
        show(game);
        candidate("r1c1", 4).dblclick();
        field("Title of the puzzle").fill("<img src=x onerror=alert(1)>");
        press("Enter");
        page = first;
        expectCell("r1c1", "set to 4");
        expect(field("Title of the puzzle")).hasValue("<img src=x onerror=alert(1)>");

        visit("/");
        expectCell("r1c1", "set to 4");
        button("Games").click();
        expect(".cards [aria-current=true] strong").hasText("<img src=x onerror=alert(1)>");
        button("Delete this game").first().click();
        page.waitForResponse(
                response -> response.request().method().equals("DELETE"),
                () -> button("Delete for good").click());
        expect(having(".cards strong", "<img")).hasCount(0);
        api.refusal(404, "GET", game, "");
    }

    @Test
    void aPhoneHasADeleteToggleAndALongPress() {
        useDevice(phone());
        play(Puzzles.EASY);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
        cell("r1c1").tap();
        button("Delete").tap();
        having(".pad .digit", "9").tap();
        expectCell("r1c1", "candidates 1 4 5, singleton 4");
        candidate("r1c1", 1).tap();
        expectCell("r1c1", "candidates 4 5, singleton 4");

        BoundingBox box = cell("r1c8").boundingBox();
        Map<String, Object> finger =
                Map.of("pointerType", "touch", "clientX", box.x + box.width / 2, "clientY", box.y + box.height / 2);
        cell("r1c8").dispatchEvent("pointerdown", finger);
        named(AriaRole.MENUITEM, "5").tap();
        expectCell("r1c8", "set to 5");

        button("Show the step").tap();
        field("Your note on this step").scrollIntoViewIfNeeded();
        expect(".board").isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.9));
    }

    @Test
    void theLargestGridTakesLettersAndZooms() {
        play(".".repeat(624) + "P");
        expectCell("r25c25", "given P");
        press("ArrowDown", "o");
        expectCell("r1c1", "set to O");
        double width = cell("r1c1").boundingBox().width;
        press("+", "+", "+");
        // With O gone from this row, P has moved up into its place.
        candidate("r1c2", 25).dblclick();
        expectCell("r1c2", "set to P");
        expect(".zoom").containsText("300%");
        assertThat(cell("r1c1").boundingBox().width).isGreaterThan(2.8 * width);
    }
}
