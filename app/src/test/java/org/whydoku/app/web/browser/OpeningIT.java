package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;
import org.whydoku.app.web.Server;

class OpeningIT extends BrowserTest {
    @Test
    void aFirstVisitStartsAGameAndOthersAreReady(@TempDir Path emptyHome) throws IOException {
        try (Server fresh = new Server(emptyHome)) {
            visit(fresh.api().root().toString());
            expect(field("Title of the puzzle")).hasValue("Medium · 9×9");
            button("New game").click();
            expect(".level-card.level-hard .ready").hasText(Pattern.compile("[1-3] ready"));
            page.locator(".level-card.level-hard").click();
            expect(field("Title of the puzzle")).hasValue("Hard · 9×9");
            openTab("Puzzle");
            expect("[data-scale=score] .badge").hasText("Hard");
        }
    }

    @Test
    void aNewGameHasAnySizeAndVariantOrPractisesATechnique() {
        play(Puzzles.EASY);
        button("New game").click();
        named(AriaRole.COMBOBOX, "Technique").selectOption("x-wing");
        button("Practise").click();
        expect(field("Title of the puzzle")).hasValue("Practice: X-Wing · 9×9");
        button("Show the step").click();
        expect(".step-view h3").hasText("X-Wing");

        button("New game").click();
        page.getByLabel("Size").selectOption("6");
        page.getByLabel("Diagonal").check();
        page.getByLabel("Jigsaw").check();
        page.locator(".level-card.level-random").click();
        expect(".board .cell").hasCount(36);
        expect(".board .diagonal").hasCount(2);
        assertThat(api.get("/games/" + page.url().replaceAll(".*=", ""))
                        .at("/position/regions")
                        .asText())
                .hasSize(36);
    }

    @Test
    void cluesAreTypedOnAnEmptyGrid() {
        play(Puzzles.EASY);
        button("New game").click();
        page.getByLabel("Size").selectOption("4");
        button("Enter clues").click();
        expect(".panel .notice").hasText("0 clues · several solutions");
        page.keyboard().type("  303");
        expectCell("r2c1", "given 3");
        press("ArrowLeft");
        page.keyboard().type("13....4....2");
        expect(".panel .notice").hasText("5 clues · one solution");
        button("Play this puzzle").click();
        expectCell("r1c1", "candidates 2 4");
    }

    @Test
    void anythingIsPastedAndAListIsPickedFrom() {
        play(Puzzles.SMALL);
        paste(Puzzles.EASY.replaceAll("(.{9})", "$1\n"));
        expectCell("r9c9", "given 4");

        dropFile(Puzzles.EASY + "\n" + "66" + Puzzles.EASY.substring(2) + "\n" + Puzzles.FISH + "\n");
        expect("dialog .notice.bad").containsText("line 2: 6 is given twice in row 1");
        page.locator(".cards button").last().click();
        expectCell("r1c6", "given 9");

        paste("no puzzle here");
        expect("dialog [role=alert]").containsText("no puzzle found");
        expect(field("Puzzle text")).hasValue("no puzzle here");
        page.locator("input[type=file]")
                .setInputFiles(
                        new FilePayload("small.txt", "text/plain", Puzzles.SMALL.getBytes(StandardCharsets.UTF_16)));
        expect(".board .cell").hasCount(16);
    }

    @Test
    void aCopyAndALinkHoldTheWholePosition() {
        String game = api.game(Map.of("givens", Puzzles.EASY), "A & B");
        api.move(game, "set", 7, 5);
        api.move(game, "remove", 0, 9);
        show(game);
        button("Share").click();
        expect(named(AriaRole.COMBOBOX, "Format")).hasValue("two-string");
        named(AriaRole.COMBOBOX, "Format").selectOption("json");
        expect(field("The position as text")).hasValue(Pattern.compile("\"candidates\""));
        button("Copy").click();
        expect(".toast").containsText("Copied.");
        String copied = (String) page.evaluate("navigator.clipboard.readText()");
        assertThat(Api.parse(copied).get("candidates")).isEqualTo(api.get(game).at("/position/candidates"));

        String link = field("Link").inputValue();
        api.call("DELETE", game, "");
        useDevice(desktop());
        visit(link);
        expectCell("r1c8", "set to 5");
        expectCell("r1c1", "candidates 1 4, singleton 4");
        expect(field("Title of the puzzle")).hasValue("A & B");

        paste(Puzzles.SMALL);
        expect(".board .cell").hasCount(16);
        paste(link);
        expectCell("r1c1", "candidates 1 4, singleton 4");
    }

    @Test
    void aDamagedGameIsSetAsideWithAMessage() throws IOException {
        api.game(Puzzles.EASY);
        Files.writeString(home.resolve("games/torn.json"), "{\"version\":1,");
        visit("/#game=torn");
        expect(".banner").containsText("It is kept as torn.json.damaged-1");
    }

    @Test
    void aGameThatCannotBeSavedSaysSo(@TempDir Path folder) throws IOException {
        try (Server blocked = new Server(Files.writeString(folder.resolve("home"), ""))) {
            visit(blocked.api().root() + "#puzzle=" + Puzzles.EASY);
            candidate("r1c1", 4).click();
            expectCell("r1c1", "set to 4");
            expect(".banner").containsText("This game cannot be saved");
        }
    }
}
