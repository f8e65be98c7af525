package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

class ListIT extends BrowserTest {
    /** The blank lines at the end make the page send it in two pieces. */
    private static final String LIST = (Puzzles.EASY + "\n").repeat(1100) + "66" + Puzzles.EASY.substring(2) + "\n"
            + Puzzles.FISH + " <b>fish</b>\n" + (" ".repeat(999) + "\n").repeat(4200);

    @Test
    @MainJob
    void aLongListIsRatedFilteredPlayedAndPrinted() throws IOException {
        play(Puzzles.SMALL);
        dropFile(LIST);
        expect(".list-status").hasText("1102 records.");
        expect(button("Easy: 1100")).isVisible();
        button("Puzzle").click();
        expect(".list-rows .unread").containsText("line 1101: 6 is given twice");

        named(AriaRole.CHECKBOX, "No isomorphs").check();
        expect(".list-status").hasText("2 of 1102 match.");
        button("SE rating").click();
        expect(".list-rows strong").hasText(new String[] {"Puzzle 1", "<b>fish</b>"});
        assertThat(export("Save as a list").lines())
                .extracting(line -> line.substring(0, 81))
                .containsExactly(Puzzles.EASY, Puzzles.FISH);

        // With real keys: after Playwright's fill, Firefox sees no change on Enter.
        field("Clues").pressSequentially("many");
        press("Enter");
        expect("dialog [role=alert]").containsText("such as 22-25");
        press("Backspace", "Backspace", "Backspace", "Backspace", "Enter");
        expect(field("Clues")).hasValue("");
        expect("dialog [role=alert]").hasCount(0);
        named(AriaRole.COMBOBOX, "Uses").selectOption("x-wing");
        expect(".list-status").hasText("1 of 1102 matches.");
        byte[] book = Files.readAllBytes(SystemBrowser.download(page, button("Book of 1")::click));
        assertThat(book).startsWith('%', 'P', 'D', 'F');

        page.locator(".list-rows .play").click();
        expectCell("r1c6", "given 9");
        restart();
        button("Open").click();
        button("Back to the list").click();
        expect(".list-rows .played").hasText("opened");
    }

    @Test
    void aBookSaysWhichAnswerItLacks() {
        play(Puzzles.SMALL);
        dropFile((Puzzles.EASY + "\n").repeat(60) + "1" + ".".repeat(80) + "\n");
        expect(".list-status").hasText("61 records.");

        SystemBrowser.download(page, button("Book of 61")::click);

        expect(".list-losses").hasText("no single solution was found for puzzle 61, so no answer is printed for it");
    }
}
