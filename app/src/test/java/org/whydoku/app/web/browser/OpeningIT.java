package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;
import org.whydoku.app.web.Server;

class OpeningIT extends BrowserTest {
    @Test
    void puzzlesAreReadyOnAFirstVisit(@TempDir Path emptyHome) throws IOException {
        try (Server fresh = new Server(emptyHome)) {
            visit(fresh.api().root().toString());
            having(".entrance", "Play").click();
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
        assertThat(api.get(shownGame()).at("/position/regions").asText()).hasSize(36);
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
            candidate("r1c1", 4).dblclick();
            expectCell("r1c1", "set to 4");
            expect(".banner").containsText("This game cannot be saved");
        }
    }

    @Test
    void everyGameIsListedAndFoundAndAnUntouchedOneIsNotMadeTwice(@TempDir Path emptyHome) throws IOException {
        try (Server fresh = new Server(emptyHome)) {
            String id =
                    fresh.api().game(Map.of("givens", Puzzles.SMALL), "Game 0;").replace("/games/", "");
            String saved = Files.readString(emptyHome.resolve("games/" + id + ".json"));
            for (int number = 1; number < 285; number++) {
                Files.writeString(
                        emptyHome.resolve("games/" + number + ".json"),
                        saved.replace("Game 0;", "Game " + number + ";"));
            }
            visit(fresh.api().root() + "#game=" + id);
            for (String puzzle : List.of(Puzzles.EASY, Puzzles.FISH, Puzzles.EASY)) {
                paste(puzzle);
                expectCell("r2c2", "given 8");
                expect(cell("r1c2").locator(".value")).hasCount(puzzle.equals(Puzzles.EASY) ? 1 : 0);
            }
            button("Games").click();
            expect(".pager p").hasText("1 to 50 of 287");
            button("Older games").click();
            expect(".pager p").hasText("51 to 100 of 287");
            named(AriaRole.SEARCHBOX, "Search the games").fill("game 284;");
            expect(".cards strong").hasText(new String[] {"Game 284;"});
        }
    }

    @Test
    void textCountsBesideAPictureAndWhenItIsDropped() {
        play(Puzzles.SMALL);
        page.evaluate("""
                text => {
                  const clipboardData = new DataTransfer();
                  clipboardData.setData("text/plain", text);
                  clipboardData.items.add(new File([new Uint8Array([137, 80, 78, 71, 0])], "cells.png", { type: "image/png" }));
                  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
                }""", Puzzles.EASY);
        expectCell("r9c9", "given 4");

        JSHandle text = page.evaluateHandle(
                "text => { const data = new DataTransfer(); data.setData('text/plain', text); return data; }",
                Puzzles.SMALL);
        page.locator("body").dispatchEvent("drop", Map.of("dataTransfer", text));
        expect(".board .cell").hasCount(16);
    }

    @Test
    void ourLinkIsFoundAmongWordsWrappedAndInAFile() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "remove", 0, 9);
        show(game);
        button("Share").click();
        String link = field("Link").inputValue();
        String ofReleaseOne = link.replace("&end=1", "");
        press("Escape");

        for (String each : List.of(link, ofReleaseOne)) {
            for (String text : List.of(
                    "Try (" + each + "), please.",
                    "> Hi,\r\n> " + each.replaceAll("(.{70})", "$1\r\n> ") + "\r\n> Thanks")) {
                paste(Puzzles.SMALL);
                expect(".board .cell").hasCount(16);
                dropFile(text);
                expectCell("r1c1", "candidates 1 4 5, singleton 4");
            }
        }
        paste(link.substring(0, link.length() - 40));
        expect("dialog [role=alert]").containsText("damaged or cut off");
    }

    @Test
    void aMendedFileOpensAndAnOldListDoesNotComeBack(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.txt"), "66" + Puzzles.EASY.substring(2));
        play(Puzzles.SMALL);
        button("Open").click();
        page.locator("input[type=file]").setInputFiles(file);
        expect("dialog [role=alert]").containsText("6 is given twice");

        Files.writeString(file, Puzzles.EASY + "\n" + Puzzles.FISH + "\n");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        button("Open puzzle").click();
        expect("dialog [role=alert]").containsText("The file has changed");
        page.locator("input[type=file]").setInputFiles(file);
        page.locator(".cards button").last().click();
        expectCell("r1c6", "given 9");
        button("Open").click();
        expect(field("Puzzle text")).hasValue("");
    }

    @Test
    void messagesAreGermanOnTheGermanPageAndNameItsOwnFields() {
        useDevice(desktop().setLocale("de-DE"));
        play(Puzzles.SMALL);
        paste("66" + Puzzles.EASY.substring(2));
        expect("dialog [role=alert]").containsText("6 ist in Zeile 1 zweimal vorgegeben: r1c1 und r1c2");
        press("Escape");
        paste(Puzzles.SMALL.replace('3', '1'));
        expect("dialog [role=alert]").not().containsText(Pattern.compile("--|given"));
    }
}
