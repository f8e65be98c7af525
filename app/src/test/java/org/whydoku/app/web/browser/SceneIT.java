package org.whydoku.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Puzzles;

/** What the page paints of the host's scene. */
class SceneIT extends BrowserTest {
    private static final String VARIANT = """
            {"givens": "..3.13....4....2", "constraints": [
              {"kind": "cage", "cells": ["r1c1", "r1c2"], "parameters": {"sum": 6}},
              {"kind": "cage", "cells": ["r3c4", "r4c3", "r4c4"], "parameters": {"sum": 6}},
              {"kind": "cage", "cells": ["r3c1", "r4c1"], "parameters": {"sum": 7}},
              {"kind": "sandwich", "cells": ["r2c1", "r2c2", "r2c3", "r2c4"], "parameters": {"sum": 5}}]}
            """;

    @Test
    void pointingAtADrawnRuleLightsAndStatesIt() {
        show(api.game(Api.parse(VARIANT), ""));
        expect(".puzzle-rules .rule").hasCount(2);

        cell("r1c1").hover();
        expect(".board .rule-lit").hasAttribute("data-constraint", "0");
        expect(".rule-bar .combinations").hasText("Still possible: 24");

        page.locator(".board .figure-text").hover();
        expect(".board .rule-lit").hasAttribute("data-constraint", "3");
        expect(".rule-bar").containsText("5");
        assertThat(page.locator(".board .figure-text").boundingBox().x)
                .isGreaterThan(page.locator(".board").boundingBox().x);
    }

    @Test
    void aBrokenRuleIsRedAndNamed() {
        String game = api.game(Api.parse(VARIANT), "");
        api.move(game, "set", 8, 2);
        show(game);

        expect(".board .rule-broken").hasAttribute("data-constraint", "2");
        expect(".rule-bar .broken").containsText("7 cage (broken)");
    }

    @Test
    void aColourShowsThroughASingletonsRing() {
        String game = api.game(Puzzles.SMALL);
        api.call("POST", game + "/actions", "{'kind':'color','cell':6,'digit':2,'color':1}");
        show(game);

        expect(".board .painted").hasCount(1);
        expect(cell("r2c3").locator(".ring")).hasCSS("fill", "none");
        expect(cell("r2c3").locator(".wash")).hasCSS("opacity", "0.1");
    }

    @Test
    void aCaseOpensWithItsPictureAndTheKeyNamesWhatIsOnTheBoard() {
        api.call("PUT", "/profile", "{'techniques':['forcing-nested']}");
        // Golden Nugget, by tarek.
        play(".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....");
        button("Show the step").click();
        Locator first = page.locator(".walk .case").first();

        first.click();

        expect(first).hasAttribute("aria-expanded", "true");
        expect(".board .disc.tone-off").not().hasCount(0);
        for (int move = 0; move < 2; move++) {
            assertThat((Boolean) page.evaluate("""
                    () => ["on", "off", "assumed", "conflict", "removed"].every((tone) =>
                      !document.querySelector(`.board .tone-${tone}`) === !document.querySelector(`[data-key=${tone}]`))
                    """)).isTrue();
            button("Next link").click();
        }
    }

    @Test
    void theExportersOptionsAreOfferedAndNoOthersTaken() throws IOException {
        String game = play(Puzzles.EASY);
        button("Share").click();
        page.locator(".export-options summary").click();
        field("Only these steps").fill("3-4");
        named(AriaRole.COMBOBOX, "File format").selectOption("markdown");
        named(AriaRole.COMBOBOX, "Form").selectOption("worksheet");

        assertThat(export("Export"))
                .containsSubsequence("Question 3", "Question 4", "Answers")
                .doesNotContain("Question 5");

        JsonNode job = api.analyse(game, "{'kind':'path'}");
        assertThat(api.send("GET", "/api/v1" + Api.pathOf(job) + "/exports/text?option.color=true", new byte[0])
                        .body())
                .contains("Solved")
                .doesNotContain("\u001b");
        assertThat(api.refusal(409, "GET", Api.pathOf(job) + "/exports/text?steps=999", null))
                .isNotEmpty();
    }
}
