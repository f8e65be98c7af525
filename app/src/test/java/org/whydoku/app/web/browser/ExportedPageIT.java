package org.whydoku.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Whydoku;

/** The HTML export, opened from a file. */
@ExtendWith(SystemBrowser.class)
class ExportedPageIT {
    private static final String TITLE = "<img src=x onerror=alert(1)> & more";
    private static Path file;

    @BeforeAll
    static void export(@TempDir Path folder) {
        file = folder.resolve("lesson.html");
        String puzzle = "...5.97.1.3..1...4..734..6..8......37..........6....7..95.3....4........8..9.76..";
        String only = "naked-single,hidden-single,aic";
        new Whydoku(folder)
                .run("explain", puzzle, "--only", only, "--title", TITLE, "-o", file.toString())
                .exits(0);
    }

    @Test
    @MainJob
    void theBoardStepsBothWaysAndFollowsLinksWithNothingFetched() {
        try (BrowserContext context = SystemBrowser.browser().newContext()) {
            List<String> events = new ArrayList<>();
            context.onRequest(request -> events.add(request.url()));
            context.onWebError(error -> events.add(error.error()));
            Page page = context.newPage();
            page.navigate(file.toUri().toString());
            Locator current = page.locator("section[aria-current]");
            Locator placed = page.locator(".live .shown.placed");
            assertThat(page.locator("h1")).hasText(TITLE);

            page.locator("button[name=next]").click();
            page.keyboard().press("ArrowRight");
            assertThat(current).containsText("2. r1c8 is 3");
            assertThat(placed).hasText(new String[] {"7"});
            page.locator("button[name=back]").click();
            assertThat(placed).hasCount(0);

            page.locator("section:has(.walk) h2").first().click();
            page.locator("button[name=walk]").click();
            page.keyboard().press("ArrowDown");
            assertThat(current.locator(".walk li").nth(1)).hasAttribute("aria-current", "step");
            assertThat(page.locator("[data-layer=marker] use")).hasCount(2);
            Locator premise = current.locator(".aside a").first();
            String number = premise.textContent();
            premise.click();
            assertThat(current).hasId("p1-step" + number);

            Assertions.assertThat(events).isSubsetOf(file.toUri().toString());
        }
    }

    @Test
    void printAndBrowsersWithoutScriptsGetStillDiagrams() {
        for (boolean scripts : new boolean[] {true, false}) {
            try (BrowserContext context =
                    SystemBrowser.browser().newContext(new Browser.NewContextOptions().setJavaScriptEnabled(scripts))) {
                Page page = context.newPage();
                page.emulateMedia(new Page.EmulateMediaOptions().setMedia(scripts ? Media.PRINT : Media.SCREEN));
                page.navigate(file.toUri().toString());

                assertThat(page.locator("section:has(.walk) .still").first()).isVisible();
                assertThat(page.locator(".walk").first()).isVisible();
                assertThat(page.locator(".live")).isHidden();
            }
        }
    }
}
