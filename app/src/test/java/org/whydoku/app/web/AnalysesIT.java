package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.Whydoku;

/** The edges of playing and analysing that the page does not lead to. */
class AnalysesIT {

    @RegisterExtension
    static final SharedServer SERVER = new SharedServer();

    private final Api api = SERVER.api();

    @AfterEach
    void restoreTechniques() {
        api.call("PUT", "/profile", "{'name':'default'}");
    }

    @Test
    void aLongTitleIsCutBetweenCharacters() {
        String game = api.game(Map.of("givens", Puzzles.EASY), "x".repeat(198) + "😀😀");

        assertThat(api.get(game).get("title").asText()).isEqualTo("x".repeat(198) + "…");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            409 | {'kind':'set','cell':1,'digit':1}             | r1c2 is a clue
            409 | {'kind':'set','cell':0,'digit':6}             | 6 is no longer possible in r1c1
            409 | {'kind':'remove','cell':0,'digit':6}          | 6 is not a candidate of r1c1
            409 | {'kind':'restore','cell':0,'digit':6}         | cannot be brought back
            409 | {'kind':'erase','cell':0,'digit':4}           | r1c1 does not hold 4
            409 | {'kind':'mend'}                               | no mistake
            400 | {'kind':'set','cell':81,'digit':1}            | "cell" must be from 0 to 80
            400 | {'kind':'set','cell':0,'digit':10}            | "digit" must be from 1 to 9
            400 | {'kind':'set','cell':0,'digit':4,'node':7}    | "node" must be from 0 to 0
            400 | {'kind':'color','cell':0,'digit':0,'color':7} | "color" must be from 1 to 6
            400 | {'kind':'import'}                             | cannot be played
            400 | {'kind':'fly'}                                | no kind of action
            400 | {'kind':                                      | broken JSON
            404 | {'kind':'steps','job':'x','step':1}           | no longer kept
            """, quoteCharacter = '`')
    void refusesAMoveAndChangesNothing(int status, String action, String message) {
        String game = api.game(Puzzles.EASY);
        assertThat(api.refusal(status, "POST", game + "/actions", action)).contains(message);
        assertThat(api.get(game).get("history")).hasSize(1);
    }

    @Test
    void anotherDigitReplacesTheOneInItsCell() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "set", 0, 9);
        assertThat(api.move(game, "set", 0, 4).at("/position/values").asText()).startsWith("467...2");
        assertThat(api.get(game + "/mistakes").get("moves")).isEmpty();
        assertThat(api.get(game + "/mistakes?node=1").at("/moves/0/digit").asInt())
                .isEqualTo(9);
    }

    @Test
    void aDeductionWhosePremiseIsTakenBackBecomesTheUsersOwnMove() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "remove", 7, 1);
        api.call("POST", game + "/actions", "{'kind':'singletons'}");
        String why = "{'kind':'why','cell':7,'digit':5}";
        assertThat(Api.techniquesOf(api.analyse(game, why))).containsExactly("move", "naked-single");

        api.move(game, "erase", 7, 5);
        api.move(game, "restore", 7, 1);
        api.move(game, "set", 7, 5);
        assertThat(Api.techniquesOf(api.analyse(game, why))).containsExactly("move");
    }

    @Test
    void playsAPathWithGuessesToItsSolutionAndExportsItAsAValidTrace(@TempDir Path home) {
        api.call("PUT", "/profile", "{'techniques':['naked-single']}");
        String game = api.game(Puzzles.FISH);
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        List<String> techniques = Api.techniquesOf(path);
        assertThat(techniques).contains("guess");
        for (int step : new int[] {techniques.indexOf("guess") + 1, techniques.size() / 2, techniques.size()}) {
            api.play(game, path, step);
        }
        assertThat(api.get(game).at("/board/status").asText()).isEqualTo("solved");

        JsonNode trace = api.get(Api.pathOf(api.analyse(game, "{'kind':'whole'}")) + "/exports/json");
        assertThat(trace.at("/start/values").asText()).isEqualTo(Puzzles.FISH);
        new Whydoku(home).feed(trace.toString(), "verify", "-").exits(0);
    }

    @Test
    void stepsOfAnotherGameCannotBePlayed() {
        JsonNode hint = api.analyse(api.game(Puzzles.EASY), "{'kind':'hint'}");
        Map<String, Object> action = Map.of("kind", "steps", "job", hint.get("id"), "step", 1);
        assertThat(api.refusal(409, "POST", api.game(Puzzles.FISH) + "/actions", action))
                .contains("another position");
    }

    @Test
    void withSeveralSolutionsOnlyADeadEndIsAMistake() {
        String game = api.game(".".repeat(16));
        api.move(game, "set", 0, 1);
        api.move(game, "set", 1, 2);
        assertThat(api.get(game + "/mistakes").get("moves")).isEmpty();
        assertThat(api.analyse(game, "{'kind':'hint'}").at("/result/outcome").asText())
                .contains("solutions");

        api.move(game, "set", 6, 3);
        assertThat(api.get(game + "/mistakes").toString())
                .isEqualTo("{\"moves\":[{\"cell\":6,\"digit\":3,\"placed\":true}],\"rewind\":2}");
    }

    @Test
    void progressThatClashesIsShownAsAMistakeAndCanBeTakenBack() {
        String game = api.game(Map.of("givens", Puzzles.EASY, "values", "6" + Puzzles.EASY.substring(1)), "");
        assertThat(api.get(game).at("/board/clashes").toString()).isEqualTo("[0]");
        assertThat(api.analyse(game, "{'kind':'hint'}")
                        .at("/result/mistakes/moves/0/digit")
                        .asInt())
                .isEqualTo(6);
        assertThat(api.analyse(game, "{'kind':'why','cell':0,'digit':6}")
                        .get("state")
                        .asText())
                .isEqualTo("done");
        assertThat(api.call("POST", game + "/actions", "{'kind':'mend'}")
                        .at("/position/values")
                        .asText())
                .isEqualTo(Puzzles.EASY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
    void readsATraceInAnyLayoutAndEncoding(String encoding) {
        JsonNode trace =
                api.get(Api.pathOf(api.analyse(api.game(Map.of("givens", Puzzles.SMALL), "Übung"), "{'kind':'path'}"))
                        + "/exports/json");
        byte[] twoTraces = (trace.toPrettyString() + "\r\n" + trace).getBytes(Charset.forName(encoding));
        JsonNode found = api.call("POST", "/read", twoTraces).get("puzzles");
        assertThat(found.findValuesAsText("title")).containsExactly("Übung", "Übung");
        assertThat(Api.parse(found.at("/1/trace").asText())).isEqualTo(trace);
    }

    @Test
    void saysSoWhenOnlyTheStartOfATraceIsRead() {
        JsonNode trace = api.get(Api.pathOf(api.analyse(api.game(Puzzles.SMALL), "{'kind':'path'}")) + "/exports/json");
        byte[] fenced = ("```json\n" + trace + "\n```").getBytes(StandardCharsets.UTF_8);
        JsonNode found = api.call("POST", "/read", fenced).at("/puzzles/0");
        assertThat(found.at("/position/givens").asText()).isEqualTo(Puzzles.SMALL);
        assertThat(found.get("warnings").toString()).contains("without steps and notes");
    }

    @Test
    void refusesATraceWithAWrongStep() {
        JsonNode trace = api.get(Api.pathOf(api.analyse(api.game(Puzzles.EASY), "{'kind':'path'}")) + "/exports/json");
        ObjectNode placement = (ObjectNode) trace.at("/steps/2/placements/0");
        placement.put("digit", placement.get("digit").asInt() % 9 + 1);
        assertThat(api.refusal(400, "POST", "/games", Map.of("trace", trace.toString())))
                .contains("step 3");
    }

    @Test
    void readsPastABadLineAndUpToALimitButNeverACutRecord() {
        JsonNode mixed = api.call("POST", "/read", "66" + Puzzles.EASY.substring(2) + "\n" + Puzzles.EASY);
        assertThat(mixed.at("/puzzles/0/error").asText()).contains("6 is given twice");
        assertThat(mixed.at("/puzzles/1/line").asInt()).isEqualTo(2);

        JsonNode many = api.call("POST", "/read", (Puzzles.EASY + "\n").repeat(1500));
        assertThat(many.get("puzzles")).hasSize(1000);
        assertThat(many.get("more").asBoolean()).isTrue();

        JsonNode cut = api.call("POST", "/read?cut=true", Puzzles.EASY + "\n" + Puzzles.FISH.substring(0, 36));
        assertThat(cut.findValuesAsText("givens")).containsExactly(Puzzles.EASY);
    }
}
