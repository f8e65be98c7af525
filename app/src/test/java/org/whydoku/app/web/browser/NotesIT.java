package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

/** What the user writes is saved, shown and exported, whatever happens in between. */
class NotesIT extends BrowserTest {
    private static final String STEP_NOTE = "Your note on this step";

    @Test
    void notesFollowTheirConclusionsIntoEveryExport() throws IOException {
        String game = api.game(Puzzles.HARD);
        JsonNode steps = api.analyse(game, "{'kind':'path'}").at("/result/steps");
        List<String> notes = new ArrayList<>();
        for (int index = 0; index < 12; index++) {
            notes.add("Note " + (char) ('A' + index) + "!");
            api.call("PUT", game + "/notes", Map.of("key", steps.get(index).get("key"), "text", notes.get(index)));
        }
        show(game);
        press("s", "s", "s");
        openTab("History");
        expect(".history li").hasCount(4);
        having("summary", "Your 12 notes").click();
        expect(".all-notes textarea").hasCount(12);

        button("Share").click();
        JsonNode whole = Api.parse(export("JSON"));
        assertThat(whole.get("steps").findValuesAsText("note")).containsExactlyInAnyOrderElementsOf(notes);
        button("Short path").click();
        assertThat(export("Markdown"))
                .contains(notes)
                .containsSubsequence("## Result", "## Notes on steps that are not in this solve\n");
    }

    @Test
    void aNoteOnAHintStaysWhenItsDigitIsTypedAndOnAnOpenedTraceAfterAReload() throws IOException {
        String game = play(Puzzles.CLASSIC);
        String[] hinted = api.analyse(game, "{'kind':'hint'}")
                .at("/result/steps/0/conclusion")
                .asText()
                .split("=", -1);
        button("Show the step").click();
        field(STEP_NOTE).fill("Seen at once");
        cell(hinted[0]).click();
        press(hinted[1]);
        expectCell(hinted[0], "set to " + hinted[1]);
        button("Share").click();
        String trace = export("JSON");
        assertThat(Api.parse(trace).at("/steps/0/note").asText()).isEqualTo("Seen at once");

        press("Escape");
        dropFile(trace);
        expect(field(STEP_NOTE)).hasValue("Seen at once");
        reload();
        expect(field(STEP_NOTE)).hasValue("Seen at once");
        button("Full path").click();
        expect(".step-view h3").containsText("Single");
        expect(field(STEP_NOTE)).hasValue("Seen at once");
    }

    @Test
    void aNoteOutlivesAStoppedServerAndAReload() throws IOException {
        String game = play(Puzzles.CLASSIC);
        button("Show the step").click();
        field(STEP_NOTE).waitFor();
        server.close();
        field(STEP_NOTE).fill("While it was away");
        expect(".step-view .save-state").hasText("Not saved");
        expect(".unsaved").containsText("While it was away");
        startAgain();
        expect(".step-view .save-state").hasText("Saved");
        assertThat(api.get(game).get("notes").toString()).contains("While it was away");

        page.route("**/notes", Route::abort);
        field(STEP_NOTE).fill("Just before a reload");
        page.navigate("about:blank");
        page.unrouteAll();
        show(game);
        page.waitForCondition(() -> api.get(game).get("notes").toString().contains("Just before a reload"));
        expect(".unsaved").hasCount(0);
    }

    @Test
    void aNoteThatTheHostCouldNotWriteIsKeptByTheBrowser() throws IOException {
        String game = play(Puzzles.CLASSIC);
        button("Show the step").click();
        field(STEP_NOTE).waitFor();
        Path games = home.resolve("games");
        Path aside = Files.move(games, home.resolve("aside"));
        Files.writeString(games, "in the folder's way");
        field(STEP_NOTE).fill("On a full disk");
        expect(".step-view .save-state").hasText("Not saved");

        page.navigate("about:blank");
        server.close();
        Files.delete(games);
        Files.move(aside, games);
        startAgain();
        assertThat(api.get(game).get("notes")).isEmpty();
        show(game);
        page.waitForCondition(() -> api.get(game).get("notes").toString().contains("On a full disk"));
    }

    @Test
    void anEditFromAnotherBrowserIsNeverOverwrittenUnasked() {
        String game = play(Puzzles.CLASSIC);
        button("Show the step").click();
        field(STEP_NOTE).click();
        String key =
                api.analyse(game, "{'kind':'hint'}").at("/result/steps/0/key").asText();
        api.call("PUT", game + "/notes", Map.of("key", key, "text", "Theirs"));

        page.keyboard().type("Mine");
        expect(".unsaved q").hasText(new String[] {"Theirs", "Mine"});
        assertThat(api.get(game).get("notes").get(key).asText()).isEqualTo("Theirs");
        button("Keep both").click();
        expect(".step-view .save-state").hasText("Saved");
        assertThat(api.get(game).get("notes").get(key).asText()).isEqualTo("Theirs\nMine");
    }
}
