package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

/** A puzzle as SudokuPad has it, whose rule is only drawn. */
class SettersPuzzleIT extends BrowserTest {
    private static final String WORDS = "The <b>pink</b> line holds neighbouring digits.";
    /** Without its line, the 1s and 4s of the top rows could swap. With it, r1c1 is 4. */
    private static final String PUZZLE = """
            {"id": "test", "cellSize": 50, "metadata": {"title": "One line", "rules": "%s"},
             "cells": [[{}, {"value": 2}, {"value": 3}, {}], [{}, {"value": 3}, {"value": 2}, {}],
                       [{"value": 2}, {"value": 1}, {"value": 4}, {"value": 3}], [{"value": 3}, {"value": 4}, {"value": 1}, {}]],
             "regions": [[[0,0],[0,1],[1,0],[1,1]], [[0,2],[0,3],[1,2],[1,3]], [[2,0],[2,1],[3,0],[3,1]], [[2,2],[2,3],[3,2],[3,3]]],
             "lines": [{"wayPoints": [[0.5, 0.5], [1.5, 1.5]], "color": "#F067F0", "thickness": 12}]}""".formatted(WORDS);

    @Test
    @MainJob
    void itIsPlayedExplainedSavedSharedAndExportedWithItsRule() throws IOException {
        open();
        assertThat(home.resolve(shownGame().substring(1) + ".json")).content().startsWith("{\"version\":2,");
        cell("r1c1").click();
        press("1", "t");
        expect(".mistakes li").hasText("r1c1 is not 1.");
        button("Rewind to my first mistake").click();
        expect(".board .placed").hasCount(0);
        candidate("r1c1", 1).hover();
        press("w");
        expect(".answer").containsText("No: 1 will be ruled out in r1c1.");

        press("Escape");

        restart();
        button("Share").click();
        expect(field("The position as text")).hasValue(Pattern.compile("^https://"));
        assertThat(page.locator("dialog option[value=line]").count()).isZero();
        JsonNode trace = Api.parse(export("JSON"));
        assertThat(trace.get("solution").asText()).isEqualTo("4231132421433412");
        assertThat(trace.get("note").asText()).isEqualTo(WORDS);

        String link = field("Link").inputValue();
        useDevice(desktop());
        visit(link);
        expect(".puzzle-rules blockquote").hasText(WORDS);
        cell("r1c1").click();
        press("1", "s", "s", "s");
        expect(".board .placed").hasCount(5);
        expect(".solved-note").hasCount(0);
        openTab("History");
        button("Rewind to my first mistake").click();
        expect(".board .placed").hasCount(0);
        press("4", "s", "s", "s");
        expect(".solved-note").isVisible();
    }

    @Test
    void theDrawingIsTakenForAnotherRuleAndTheDigitsComeAlong() {
        open();
        cell("r4c4").click();
        press("2");
        expectCell("r4c4", "set to 2");
        expect(page.getByLabel("1 × pink line")).hasValue("renban");

        page.getByLabel("1 × pink line").selectOption("none");
        expect(".puzzle-rules .warning").containsText(new String[] {"several solutions"});
        expectCell("r4c4", "set to 2");
        assertThat(api.get(shownGame()).get("position").has("constraints")).isFalse();

        reload();
        page.getByLabel("1 × pink line").selectOption("renban");
        expect(".puzzle-rules .warning").hasCount(0);
        assertThat(api.get(shownGame()).at("/position/constraints/0/kind").asText())
                .isEqualTo("renban");
    }

    private void open() {
        play(Puzzles.EASY);
        paste(PUZZLE);
        expect(".puzzle-rules blockquote").hasText(WORDS);
    }
}
