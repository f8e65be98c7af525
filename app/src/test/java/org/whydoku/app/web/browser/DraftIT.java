package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

/** Entering clues. */
class DraftIT extends BrowserTest {
    @Test
    void typingIsLikeTypingTextAndTheDraftIsKeptWithItsUndo() {
        enterClues("9");
        press("5", "2", "Backspace", "3");
        expectClues("53");
        reload();
        press("7");
        expectCell("r1c3", "given 7");
        button("Close").click();
        button("New game").click();
        button("Go on with my draft (3 clues)").click();
        expect(".panel .notice").containsText("3 clues");
        press("ControlOrMeta+z", "u", "u");
        expectClues("52");
        button("Redo").click();
        expectClues("5");
    }

    @Test
    void theLastCellEndsTheTypingAndADoubleClickMakesOneGame() {
        enterClues("4");
        page.keyboard().type("1" + " ".repeat(14) + "2");
        expectClues("12");
        press("Backspace");
        expectClues("1");
        expectCell("r1c1", "given 1");

        int before = api.get("/games").get("total").asInt();
        button("Play this puzzle").dblclick();
        expectCell("r1c2", "candidates 2 3 4");
        assertThat(api.get("/games").get("total").asInt()).isEqualTo(before + 1);
        expect(".toast").hasCount(0);
    }

    @Test
    void cluesThatClashAreKeptAndShown() {
        enterClues("9");
        page.keyboard().type("8" + Puzzles.CLASSIC.substring(1));
        expect(".panel .notice").hasText("30 clues · these clash: r1c1, r3c3, r4c1");
        expect(".board .clash").hasCount(3);
        expect(button("Play this puzzle")).isDisabled();

        cell("r1c1").click();
        press("5");
        expect(".panel .notice").hasText("30 clues · one solution");
    }

    @Test
    void aPhonesPadAdvancesAndHasABlank() {
        useDevice(phone());
        enterClues("9");
        for (String key : List.of("5", "Blank", "3", "4", "Erase the last clue")) {
            page.locator(".values")
                    .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(key))
                    .tap();
        }
        expectClues("53");
        expectCell("r1c3", "given 3");
    }

    @Test
    void aSettersDraftAndAPlayersCopyAreKeptApart() {
        enterClues("4");
        page.keyboard().type("12");
        expectClues("12");
        button("Open").click();
        button("Type it into a grid").click();
        expect("dialog").hasCount(0);
        expect(button("Undo")).isDisabled();
        page.keyboard().type("789");
        expectClues("789");
        reload();
        expectClues("789");

        button("New game").click();
        button("Go on with my draft (2 clues)").click();
        expectClues("12");
        button("Open").click();
        button("Go on typing (3 clues)").click();
        expectClues("789");
    }

    @Test
    void aNewDraftOffersTheEarlierOneBackAlsoFromTheCourse() {
        enterClues("4");
        page.keyboard().type("12");
        expectClues("12");
        button("Learn").click();
        button("New game").click();
        button("Enter clues").click();
        expect(".panel .notice").containsText("0 clues");
        button("Bring it back").click();
        expectClues("12");
    }

    private void enterClues(String size) {
        play(Puzzles.EASY);
        button("New game").click();
        page.getByLabel("Size").selectOption(size);
        button("Enter clues").click();
        expect(".panel .notice").containsText("0 clues");
        expect("dialog").hasCount(0);
    }

    private void expectClues(String digits) {
        expect(".board .value").hasText(digits.split("", digits.length()));
    }

    @Test
    void twoTabsWorkOnOneDraft() {
        enterClues("4");
        Page first = page;
        page = first.context().newPage();
        visit(first.url());
        first.keyboard().type("12");
        expect(first.locator(".board .value")).hasCount(2);

        button("New game").click();
        page.getByText("Go on with my draft").click();
        expectClues("12");
        press("3");
        page = first;
        expectClues("123");
    }
}
