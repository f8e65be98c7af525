package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

/** Setting puzzles from an empty grid. */
class WorkshopIT extends BrowserTest {
    @Test
    @MainJob
    void aKillerIsSetWithTheMouseAndPlayed() {
        startEmpty(4);
        choose("cage");
        cage("3", "r1c1", "r1c2");
        expect(finding("solutions")).hasText("48");
        cage("1", "r2c1", "r3c1");
        expect(".clue-form [role=alert]").containsText("cannot be filled");
        field("sum").fill("3");
        press("Enter");
        expect(".findings").containsText(Pattern.compile("clash.*3 cage at r1c1-r1c2, 3 cage at r2c1-r3c1"));
        field("sum").fill("7");
        press("Enter");
        expect(finding("solutions")).hasText("24");
        cage("7", "r1c3", "r1c4");
        expect(".findings").containsText(Pattern.compile("can go.*7 cage at r1c3-r1c4"));
        press("Delete");
        expect(".findings").not().containsText("r1c3");
        button("Undo").click();
        expect(".findings").containsText("r1c3");

        reload();
        page.locator(".proposal button").click();
        expect(finding("solutions")).hasText("1");
        button("SudokuPad link").click();
        expect(".pad-link a").hasAttribute("href", Pattern.compile("https://sudokupad.app/.+"));
        button("Play this puzzle").click();
        expect(".tabs").isVisible();
        assertThat(api.get(shownGame()).at("/position/constraints")).hasSize(3);
        openTab("Puzzle");
        expect(".rating h4").hasText(new String[] {"Score"});
        expect(".puzzle-rules .rule").isVisible();
        openTab("Path");
        expect(".puzzle-rules .rule").isHidden();
        page.locator(".puzzle-rules summary").click();
        button("Next step").click();
        expect(".panel").not().containsText("Step 1 of");
        expect(".puzzle-rules .rule").isVisible();
    }

    @Test
    void theSizeAndTheVariantChangeInPlaceAndARefusedOneChangesNothing() {
        startEmpty(4);
        press("1");
        page.getByText("Size and variant").click();
        page.getByLabel("Diagonal").click();
        expect(finding("solutions")).hasText("12");
        named(AriaRole.COMBOBOX, "Size").selectOption("5");
        expect("[data-cell]").hasCount(25);
        page.getByLabel("Windoku").click();
        expect(".toast").containsText("box");
        expect(page.getByLabel("Windoku")).not().isChecked();

        button("Undo").click();
        expectCell("r1c1", "given 1");
        expect(named(AriaRole.COMBOBOX, "Size")).hasValue("4");
    }

    @Test
    void aThermometerIsDrawnWithKeysAndShowsItsTrueCandidates() {
        startEmpty(4);
        choose("thermometer");
        page.locator(".board").focus();
        press("Shift+ArrowRight", "Shift+ArrowRight", "Enter");
        expect(finding("solutions")).hasText("48");
        expect(finding("logic")).hasText("places no digit yet.");
        expect(".values h2").hasText("Draw");
        page.getByLabel("Show the digits that occur").check();
        expectCell("r1c2", "candidates 2 3");

        button("Redraw").click();
        drag("r1c1", "r1c4");
        expect(finding("solutions")).hasText("12");
    }

    @Test
    void aFingerPicksCellsForEachPlacement() {
        useDevice(phone());
        startEmpty(4);
        choose("sandwich");
        tap("r2c1", "r2c2");
        expect(".advice").hasText("Still needed: sum.");
        field("sum").fill("5");
        press("Enter");
        expect(finding("solutions")).hasText("48");
        choose("clone");
        tap("r1c2");
        button("Add").tap();
        tap("r2c4");
        expect(finding("solutions")).hasText("24");
        choose("nonconsecutive");
        button("Add").tap();
        expect(finding("solutions")).hasText("0");
    }

    @Test
    void logicFollowsTheGivensAndPaintedRegionsCountOnceTheyAreWhole() {
        startEmpty(4);
        press("1", "2", "3");
        expect(finding("logic")).containsText("fills 1 of 13 empty cells");
        named(AriaRole.COMBOBOX, "Draw").selectOption("jigsaw regions");
        drag("r1c2", "r1c3");
        expect(".side").containsText("Each region needs 4 cells");
        expect(button("Play this puzzle")).isDisabled();
        drag("r2c3", "r2c2");
        expect(".side").not().containsText("Each region");
        button("Play this puzzle").click();
        expect(".tabs").isVisible();
        assertThat(api.get(shownGame()).at("/position/regions").asText()).isEqualTo("1112122233443344");
    }

    @Test
    void aNewGameMayBeAKiller() {
        play(Puzzles.EASY);
        button("New game").click();
        page.getByLabel("Size").selectOption("6");
        page.getByLabel("Kind of constraint 1").selectOption("cage");
        page.locator(".level-card.level-random").click();
        expect(field("Title of the puzzle")).hasValue(Pattern.compile(".* · 6×6 · Cage"));
        assertThat(api.get(shownGame()).at("/position/constraints/0/kind").asText())
                .isEqualTo("cage");

        button("Techniques").click();
        expect(named(AriaRole.SWITCH, "Innies")).isVisible();
        page.getByLabel("Show those for constraints").uncheck();
        expect(named(AriaRole.SWITCH, "Innies")).hasCount(0);
    }

    private void startEmpty(int size) {
        play(Puzzles.EASY);
        button("New game").click();
        page.getByLabel("Size").selectOption(String.valueOf(size));
        button("Enter clues").click();
        expect(finding("solutions")).hasText("288");
    }

    private void choose(String kind) {
        named(AriaRole.COMBOBOX, "Draw").selectOption(kind);
    }

    private void cage(String sum, String from, String to) {
        drag(from, to);
        page.keyboard().type(sum);
        press("Enter");
    }

    private void drag(String from, String to) {
        BoundingBox start = cell(from).boundingBox();
        BoundingBox end = cell(to).boundingBox();
        page.mouse().move(start.x + start.width / 2, start.y + start.height / 2);
        page.mouse().down();
        page.mouse().move(end.x + end.width / 2, end.y + end.height / 2);
        page.mouse().up();
    }

    private void tap(String... cells) {
        for (String name : cells) {
            cell(name).tap(new Locator.TapOptions().setForce(true));
        }
    }

    private Locator finding(String name) {
        return page.locator("[data-finding=" + name + "]");
    }
}
