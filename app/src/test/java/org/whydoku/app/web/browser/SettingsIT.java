package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

class SettingsIT extends BrowserTest {
    @Test
    void techniquesAreSwitchedAndReordered() {
        api.call("PUT", "/profile", "{'techniques':['hidden-single','pointing']}");
        play(Puzzles.EASY);
        button("Techniques").click();
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Try Hidden Single later"))
                .click();
        expect(page.locator(".entries li:not(.off) strong").first()).containsText("Pointing");
        press("Escape");
        button("Show the step").click();
        expect(".step-view h3").containsText("Pointing");

        button("Techniques").click();
        Locator on = page.locator(".entries li:not(.off)");
        on.nth(1).dragTo(on.first());
        expect(on.first().locator("strong")).hasText("Hidden Single");
        named(AriaRole.SWITCH, "Pointing").click();
        expect(".entries li:not(.off) strong").hasText(new String[] {"Hidden Single"});
        press("Escape");
        button("Show the step").click();
        expect(".step-view h3").hasText("Hidden Single");
    }

    @Test
    void aRescanFindsNewPluginsWhoseLongWorkCanBeCancelled() throws IOException {
        play(Puzzles.EASY);
        candidate("r1c1", 4).dblclick();
        Puzzles.endlessScale().attribute("Plugin-Description", "<i>plain</i>").writeTo(home.resolve("plugins"));
        Files.writeString(home.resolve("plugins/broken.jar"), "no jar");
        button("Plugins").click();
        button("Rescan").click();
        expect(having(".entries li", "endless")).containsText("<i>plain</i>");
        expect(".toast").containsText("New: endless 1.0.0. 1 could not be loaded.");
        expect("dialog .notice.bad").containsText("broken.jar failed:");
        press("Escape");
        expectCell("r1c1", "set to 4");

        openTab("Puzzle");
        expect("[data-scale=endless] progress").isVisible();
        candidate("r1c8", 5).dblclick();
        expectCell("r1c8", "set to 5");
        page.locator("[data-scale=endless] button").click();
        expect("[data-scale=endless]").containsText("Cancelled.");

        button("Plugins").click();
        named(AriaRole.SWITCH, "endless").click();
        expect(".entries .off strong").hasText("endless");
        expect("[data-scale=endless]").hasCount(0);
    }

    @Test
    void aChoiceInOneTabDoesNotUndoThatOfAnother() {
        String game = play(Puzzles.EASY);
        Page first = page;
        page = first.context().newPage();
        show(game);
        page.getByLabel("Pencil marks").selectOption("none");
        first.waitForFunction("() => localStorage['whydoku.preferences'].includes('none')");

        page = first;
        button("Light or dark").click();
        reload();
        expect(page.getByLabel("Pencil marks")).hasValue("none");
        expect("html").hasAttribute("data-theme", "dark");
    }

    @Test
    void germanAndDarkFollowTheBrowserAndCanBeChanged() {
        useDevice(desktop().setLocale("de-CH").setColorScheme(ColorScheme.DARK));
        play(Puzzles.EASY);
        expect(cell("r1c2")).hasAttribute("aria-label", Pattern.compile("Zeile 1, Spalte 2"));
        press("t");
        page.locator(".choice button").last().click();
        expect(".step-view h3").hasText("Versteckter Einer");
        assertThat(style(".paper", "fill")).isEqualTo("rgb(27, 31, 41)");

        button("Hell oder dunkel").click();
        page.locator(".language").click();
        page.reload();
        expectCell("r1c2", "given 6");
        assertThat(style(".paper", "fill")).isEqualTo("rgb(255, 255, 255)");
    }
}
