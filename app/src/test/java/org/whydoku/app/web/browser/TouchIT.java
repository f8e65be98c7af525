package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Puzzles;

/** The jobs that need more of a finger than taps. */
class TouchIT extends BrowserTest {
    private Finger finger;

    @BeforeEach
    void takeAPhone() {
        useDevice(phone());
        finger = new Finger(page);
    }

    @Test
    void aLongPressOpensTheMenuWhereverItIsAndLiftingTheFingerChoosesNothing() throws IOException {
        String game = play(Puzzles.EASY);
        // Near the right edge the menu has to open under the finger.
        for (String name : new String[] {"r1c1", "r5c5", "r5c7", "r5c9", "r1c8"}) {
            press("Escape");
            expect(".cell-menu").hasCount(0);
            hold(name);
            expect(".cell-menu .caption").hasText(name);
        }
        named(AriaRole.MENUITEM, "5").tap();
        expectCell("r1c8", "set to 5");
        assertThat(api.get(game).get("history").findValuesAsText("text"))
                .containsOnlyOnce("r1c8=5")
                .hasSizeLessThan(3);

        hold("r1c8");
        having(".cell-menu button", "Why").tap();
        expect(".panel h3").containsText(new String[] {"r1c8"});
        button("Share").tap();
        assertThat(Files.readAllBytes(
                        page.waitForDownload(() -> button("PDF").tap()).path()))
                .startsWith('%', 'P', 'D', 'F');
    }

    @Test
    void aSwipeOverTheBoardScrollsAndPlaysNothing() {
        String game = play(Puzzles.EASY);
        button("Delete").tap();

        finger.down(cell("r7c1")).moveTo(cell("r1c1")).up();

        page.waitForFunction("scrollY > 0");
        assertThat(api.get(game).get("history")).hasSize(1);
    }

    @Test
    void aCageIsDrawnWithOneStroke() {
        play(Puzzles.SMALL);
        button("New game").tap();
        page.getByLabel("Size").selectOption("4");
        button("Enter clues").tap();
        named(AriaRole.COMBOBOX, "Draw").selectOption("cage");

        finger.down(cell("r2c1")).moveTo(cell("r1c1")).up();
        field("sum").fill("3");
        press("Enter");

        expect("[data-finding=solutions]").hasText("48");
    }

    @Test
    void aCornerOfAPhotoIsDragged() {
        play(Puzzles.SMALL);
        byte[] noGrid = page.locator(".top-bar").screenshot();
        button("Open").tap();
        page.locator("input[capture]").setInputFiles(new FilePayload("photo.png", "image/png", noGrid));
        BoundingBox frame = page.locator(".scan-corners").boundingBox();
        double goal = frame.x + frame.width / 3;

        finger.down(page.locator(".scan .handle").first())
                .moveTo(goal, frame.y + frame.height / 3)
                .up();

        page.waitForCondition(() -> {
            BoundingBox handle = page.locator(".scan .handle").first().boundingBox();
            return Math.abs(handle.x + handle.width / 2 - goal) < 3;
        });
    }

    private void hold(String name) {
        finger.down(cell(name));
        expect(".cell-menu").isVisible();
        finger.up();
    }
}
