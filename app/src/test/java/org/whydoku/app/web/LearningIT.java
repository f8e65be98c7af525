package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

class LearningIT {
    private static final String FISH =
            ".3.....988......4...51.7...1.64......9.8.3.1......14.6...5.29...6......175.....8.";

    @RegisterExtension
    static final SharedServer SERVER = new SharedServer();

    private final Api api = SERVER.api();

    @Test
    void hintsWithoutMarksPlaceOneDigitEachUntilThePuzzleIsSolved() {
        String game = api.game(FISH);
        int longest = 0;
        for (long empty = FISH.chars().filter(symbol -> symbol == '.').count(); empty > 0; empty--) {
            JsonNode hint = api.analyse(game, "{'kind':'hint','marks':false}");
            longest = Math.max(longest, Api.techniquesOf(hint).size());
            api.play(game, hint, 1);
        }

        assertThat(api.get(game).at("/board/status").asText()).isEqualTo("solved");
        assertThat(longest).isGreaterThan(1);
        assertThat(Api.techniquesOf(api.analyse(game, "{'kind':'whole'}"))).doesNotContain("move");
    }

    @Test
    void aPracticeGameHintsItsTechniqueThoughItIsOffAndKnowsHowItsPositionArose() {
        JsonNode position = api.finish(api.call("POST", "/puzzles", "{'technique':'kraken-fish'}"))
                .at("/result/position");
        JsonNode started = api.call(
                "POST", "/games", Map.of("position", position, "provenance", Map.of("practice", "kraken-fish")));
        String game = "/games/" + started.get("id").asText();

        assertThat(started.get("position")).isEqualTo(position);
        assertThat(Api.techniquesOf(api.analyse(game, "{'kind':'hint'}"))).containsExactly("kraken-fish");
        for (int cell = 0; cell < 81; cell++) {
            int ruledOut = started.at("/board/ruledOut/" + cell).asInt();
            if (ruledOut != 0) {
                JsonNode why = api.analyse(game, Map.of("kind", "why", "cell", cell, "digit", Digits.first(ruledOut)));
                assertThat(Api.techniquesOf(why)).isNotEmpty().doesNotContain("move");
            }
        }
    }

    @Test
    void aClaimThatFailsOrCannotBeReadIsNotPlayed() {
        String game = api.game(FISH);

        assertThat(api.refusal(409, "POST", game + "/own-steps", "{'claim':'r2c9=7'}"))
                .contains("False");
        assertThat(api.refusal(400, "POST", game + "/own-steps", "{'claim':'r2c9=x'}"))
                .contains("character 6");
        assertThat(api.get(game).get("node").asInt()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"naked-pair", "unique-rectangle-1", "tridagon"})
    void theAnswerThatAnExerciseShowsIsAccepted(String technique) {
        JsonNode exercise = api.call("POST", "/course/" + technique + "/exercises", "{}");
        Set<String> cells = new TreeSet<>();
        for (String part : List.of("cells", "candidates")) {
            exercise.at("/step/picture/" + part)
                    .forEach(spot -> cells.add(
                            Geometry.classic().cellName(spot.get("cell").asInt())));
        }
        String claim = exercise.get("form").asText().equals("chain")
                ? exercise.at("/step/notation").asText()
                : String.join(",", cells);
        JsonNode ruling = api.call(
                "POST",
                "/rulings",
                Map.of("position", exercise.get("position"), "claim", claim, "exercise", technique));

        assertThat(ruling.get("grade").asText())
                .as("%s in %s: %s", claim, exercise.get("position"), ruling.get("explanation"))
                .isEqualTo("right");
    }
}
