package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

/** Keys, clicks and taps act where the user means them to. */
class AimingIT extends BrowserTest {
    @Test
    void keysActOnTheSelectedCellAndItsOwnDigit() {
        String game = api.game(Puzzles.CLASSIC);
        api.move(game, "set", 3, 6);
        show(game);
        cell("r1c3").click();
        press("1");
        expectCell("r1c3", "set to 1");
        cell("r1c4").hover();

        press("Shift+Digit2", "Backspace", "4", "Delete", "2");
        expectCell("r1c3", "set to 2");
        assertThat(api.get(game).get("history").findValuesAsText("kind"))
                .containsExactly("start", "set", "set", "erase", "set", "erase", "set");
        expectCell("r1c4", "set to 6");
    }

    @Test
    void aSecondDeleteDoesNotHitTheCandidateThatSlidUnderThePointer() {
        String game = play(".".repeat(624) + "P");
        press("+", "+", "+");
        expect(".zoom").containsText("300%");
        candidate("r1c1", 7).hover();
        BoundingBox box = candidate("r1c1", 7).boundingBox();
        press("Delete");
        expect(candidate("r1c1", 7)).hasCount(0);

        page.mouse().move(box.x + box.width / 2 + 1, box.y + box.height / 2);
        press("Delete");
        expect(candidate("r1c1", 7)).hasCount(1);
        assertThat(api.get(game).at("/board/ruledOut/0").asInt()).isZero();
    }

    @Test
    void aFirstClickAndEveryTapOnlySelect() {
        String game = play(Puzzles.EASY);
        candidate("r1c1", 5).click();
        expect(".values h2").hasText("Values of r1c1");
        press("4");
        expectCell("r1c1", "set to 4");

        useDevice(phone());
        show(game);
        candidate("r1c8", 5).tap();
        candidate("r1c8", 5).tap();
        having(".pad .digit", "1").tap();
        expectCell("r1c8", "set to 1");
        assertThat(api.get(game).get("history").findValuesAsText("text")).containsExactly("", "r1c1=4", "r1c8=1");
    }
}
