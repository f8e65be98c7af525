package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

/** What matters can be seen and reached, on a phone too. */
class SightIT extends BrowserTest {
    @Test
    void aPhoneShowsEachGradeOfAHintItsToolsAndTheEnd() {
        useDevice(phone());
        play(Puzzles.CLASSIC);
        for (String grade : List.of("Get a hint", "Which technique?", "Show the step")) {
            button(grade).tap();
            expect(button(grade)).hasCount(0);
            expectInSight(page.locator(".explanation"));
        }
        openTab("History");
        press("s".repeat(12).split("", 12));
        expectInSight(page.locator(".solved-note strong"));
        double history = page.locator(".history").boundingBox().y;
        assertThat(button("Rewind to my first mistake").boundingBox().y).isLessThan(history);
        assertThat(button("Zoom in").boundingBox().y).isLessThan(history);
        openTab("Puzzle");
        expectInSight(page.locator(".solved-note strong"));
    }

    @Test
    void theNarrowestPhoneNeverScrollsSideways() {
        useDevice(phone().setViewportSize(320, 568).setLocale("de-DE"));
        play(Puzzles.FISH);
        Map<String, String> loaded = Map.of(
                "hint",
                ".ways",
                "path",
                ".step-view",
                "steps",
                ".step-view",
                "history",
                ".history",
                "puzzle",
                ".facts");
        loaded.forEach((tab, content) -> {
            page.locator("#tab-" + tab).tap();
            expect("#tab-" + tab).hasAttribute("aria-selected", "true");
            page.locator(content).waitFor();
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as(tab)
                    .isEqualTo(320);
        });
    }

    @Test
    void theNextLinksSentenceComesIntoView() throws IOException {
        useDevice(desktop().setViewportSize(1280, 480));
        api.call("PUT", "/profile", "{'techniques':['als-chain']}");
        try (InputStream positions = SightIT.class.getResourceAsStream("positions.json")) {
            show(api.game(Api.JSON.readTree(positions).get("als-chain"), ""));
        }
        button("Show the step").click();
        for (int link = 0; link < 3; link++) {
            button("Next link").click();
            expectInSight(page.locator(".walk li button").nth(link));
        }
    }

    @Test
    void onlyLevelsAndFormatsThatFitTheGridAreOffered() {
        play(Puzzles.SMALL);
        button("Share").click();
        expect(field("The position as text")).hasValue(Pattern.compile("3"));
        expect("dialog .caveat").hasCount(0);
        for (Locator option :
                named(AriaRole.COMBOBOX, "Format").locator("option").all()) {
            api.call(
                    "POST",
                    "/convert",
                    Map.of("position", Map.of("givens", Puzzles.SMALL), "format", option.getAttribute("value")));
        }
        press("Escape");

        button("New game").click();
        page.getByLabel("Size").selectOption("4");
        expect(".level-card:enabled strong").hasText(new String[] {"Easy", "Random"});
        assertThat(api.refusal(409, "GET", "/embed/start?size=4&level=extreme", ""))
                .contains("no puzzles of that level");
    }
}
