package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.MouseButton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.app.web.Puzzles;
import org.whydoku.app.web.Server;
import org.whydoku.app.web.ServerOptions;

/** Goes through every screen with {@link Axe}, if asked to with {@code -Dwhydoku.axe}. */
@EnabledIfSystemProperty(named = "whydoku.axe", matches = "true")
class AccessibilityIT extends BrowserTest {
    private Axe axe;

    @BeforeEach
    void begin() {
        axe = new Axe();
    }

    @AfterEach
    void nothingWasFound() {
        assertThat(axe.violations()).isEmpty();
    }

    @Test
    void theGameAndItsPanels() {
        useNewDevice(desktop());
        play(Puzzles.FISH);
        check("first visit", ".marks-question");
        page.getByLabel("Pencil marks").selectOption("automatic");
        cell("r1c1").click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
        check("cell menu", ".cell-menu");
        press("Escape");
        button("Show the step").click();
        check("hint", ".step-view h3");
        button("Apply").click();
        openTab("Path");
        having(".step-list button", "X-Wing").click();
        check("path", ".step-view h3");
        openTab("All steps");
        check("all steps", ".step-list button");
        openTab("History");
        check("history", ".history");
        openTab("Puzzle");
        check("ratings", "[data-scale]");
        button("Why?").click();
        candidate("r6c5", 1).click();
        check("why", ".answer");
    }

    @Test
    void theStartScreen() {
        for (var device : List.of(desktop(), desktop().setViewportSize(375, 740))) {
            useDevice(device);
            play(Puzzles.SMALL);
            button("Whydoku").click();
            check("start", ".start");
        }
    }

    @Test
    void theDialogs() {
        play(Puzzles.SMALL);
        for (String name : List.of("New game", "Open", "Share", "Games", "Techniques", "Plugins", "Help")) {
            button(name).click();
            check(name, name.equals("Games") ? "dialog .cards strong" : "dialog");
            press("Escape");
        }
    }

    @Test
    void theCourseAndTheJudge() {
        play(Puzzles.FISH);
        having(".way", "Check my reasoning").click();
        field("Your claim").fill("r1c1=1");
        press("Enter");
        check("judge", ".verdict");
        button("Learn").click();
        having("summary", "Patterns").click();
        check("course", "[data-lesson=x-wing]");
        page.locator("[data-lesson=x-wing]").click();
        check("lesson", ".study .board");
        button("Try it myself").click();
        button("Help me").click();
        check("exercise", ".nudge");
    }

    @Test
    void aMistakeTheEndAndTheReview() {
        String game = api.game(Puzzles.CLASSIC);
        api.move(game, "set", 2, 1);
        show(game);
        page.getByLabel("Pencil marks").selectOption("own");
        page.locator(".board").focus();
        press("t");
        check("mistake", ".mistakes li");
        api.move(game, "erase", 2, 1);
        page.getByLabel("Pencil marks").selectOption("automatic");
        reload();
        press("s".repeat(12).split("", 12));
        check("solved", ".solved-note");
        button("Review").click();
        having(".review-moves button", "Mistake").click();
        check("review", ".reviewed p");
    }

    @Test
    void theWorkshopAndAPuzzleWithRules() {
        play(Puzzles.SMALL);
        button("New game").click();
        page.getByLabel("Size").selectOption("4");
        button("Enter clues").click();
        check("draft", "[data-finding=solutions]");
        named(AriaRole.COMBOBOX, "Draw").selectOption("cage");
        page.locator(".board").focus();
        press("Shift+ArrowRight", "3", "Enter");
        check("workshop", ".proposal button");
        page.locator(".proposal button").click();
        expect("[data-finding=solutions]").hasText("1");
        button("Play this puzzle").click();
        check("killer", ".puzzle-rules");
        button("Open").click();
        button("Type it into a grid").click();
        page.getByText("Size and variant").click();
        check("copy", ".draft-shape select");
    }

    @Test
    void listsAndPictures() {
        play(Puzzles.CLASSIC);
        byte[] grid = page.locator(".board").screenshot();
        byte[] noGrid = page.locator(".side").screenshot();
        dropFile(Puzzles.EASY + "\n" + Puzzles.FISH + "\n");
        check("short list", "dialog .cards");
        dropFile((Puzzles.EASY + "\n").repeat(12) + "66" + Puzzles.EASY.substring(2) + "\n" + Puzzles.FISH);
        expect(".list-status").hasText("14 records.");
        check("table", ".list-rows .play");
        for (byte[] picture : List.of(noGrid, grid)) {
            press("Escape");
            button("Open").click();
            page.locator("dialog input[type=file]").first().setInputFiles(new FilePayload("photo", "", picture));
            check("picture", picture == grid ? ".scan-digits" : ".scan-corners");
        }
    }

    @Test
    void aPhone() {
        useDevice(phone());
        play(Puzzles.EASY);
        button("Show the step").tap();
        check("phone", ".step-view h3");
    }

    @Test
    void theEmbeddedBoardAndAnExportedPage() {
        visit("/embed?puzzle=" + Puzzles.EASY);
        check("embedded", ".board");
        Path file = home.resolve("lesson.html");
        new Whydoku(home)
                .run("why", Puzzles.FISH, "r6c5<>1", "-o", file.toString())
                .exits(0);
        page.navigate(file.toUri().toString());
        page.locator("button[name=next]").click();
        check("exported", "section[aria-current]");
    }

    @Test
    void theFarewell() throws IOException {
        try (Server quitting = new Server(home, new ServerOptions(ServerOptions.LOOPBACK, 0, List.of(), false, true))) {
            visit(quitting.api().root().toString());
            button("Quit Whydoku").click();
            check("quit", "text=Whydoku has quit");
        }
    }

    private void check(String screen, String shown) {
        page.locator(shown).first().waitFor();
        axe.check(page, screen);
    }
}
