package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.app.web.Api;

/** What the page of release 2.0.0 kept in a browser, and the links that it made. The fixture never changes. */
class ReleaseTwoStorageIT extends BrowserTest {
    private static final Path FIXTURE = Path.of("src/test/resources/org/whydoku/app/release/2.0.0/browser.json");

    @Test
    void preferencesAnUnsavedTitleAndBothDraftsAreTakenUp() throws IOException {
        String game = play(Whydoku.EASY);
        String stored = Files.readString(FIXTURE).replace("GAME", game.replace("/games/", ""));
        page.evaluate("""
                text => Object.entries(JSON.parse(text).storage)
                  .forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value)))""", stored);

        reload();
        expect("html").hasAttribute("data-theme", "dark");
        page.waitForCondition(() -> api.get(game).get("title").asText().equals("Typed offline"));

        page.evaluate("history.replaceState({ draft: true }, '')");
        reload();
        expect("[data-cell]").hasCount(16);
        expect(cell("r1c1")).hasAttribute("aria-label", Pattern.compile("3"));

        page.evaluate("history.replaceState({ draft: true, copy: true }, '')");
        reload();
        expect(cell("r1c2")).hasAttribute("aria-label", Pattern.compile("4"));
    }

    @Test
    void aLinkWithAConstraintOpens() throws IOException {
        visit(Api.parse(Files.readString(FIXTURE)).get("link").asText());
        page.waitForURL("**/#game=*");

        JsonNode game = api.get(shownGame());
        assertThat(game.get("title").asText()).isEqualTo("Linked");
        assertThat(game.at("/position/constraints/0/parameters/sum").asInt()).isEqualTo(6);
        assertThat(game.at("/about/rules").asText()).isEqualTo("Cages add up.");
    }
}
