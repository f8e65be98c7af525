package org.whydoku.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(600)
class ListsIT {

    @RegisterExtension
    static final SharedServer SERVER = new SharedServer();

    private final Api api = SERVER.api();

    @Test
    void aListLongerThanAnyRequestComesInPiecesAndOpensWhole() throws InterruptedException {
        String padded = Puzzles.EASY + "\n" + " ".repeat(100_000) + "\n";
        byte[] bytes = (padded.repeat(180) + Puzzles.FISH + " last\n").getBytes(UTF_8);
        String list = open("?size=" + bytes.length, new byte[0]);
        int piece = 7_000_001;

        for (int offset = 0; offset < bytes.length; offset += piece) {
            assertThat(api.call("POST", list + "/table", "{}").get("stage").asText())
                    .isEqualTo("reading");
            api.refusal(409, "POST", list + "/file", "{}");
            assertThat(api.refusal(400, "PUT", list + "/bytes/" + (offset + 1), "x"))
                    .contains("has " + offset + " of its " + bytes.length + " bytes");
            byte[] next = Arrays.copyOfRange(bytes, offset, Math.min(bytes.length, offset + piece));
            api.call("PUT", list + "/bytes/" + offset, next);
        }

        JsonNode table = settled(list, "{'unique': true}");
        assertThat(table.get("records").asInt()).isEqualTo(181);
        assertThat(table.get("rows").findValuesAsText("line")).containsExactly("1", "361");
        assertThat(api.send("POST", "/api/v1" + list + "/file", "{}".getBytes(UTF_8))
                        .body()
                        .lines())
                .hasSize(181)
                .last()
                .asString()
                .startsWith(Puzzles.FISH);
    }

    @Test
    void aRowGivesBackAllThatWasRead() throws InterruptedException {
        String drawn = "{ce:[" + "[{},{},{},{}],".repeat(4)
                + "],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],"
                + "[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],l:[{c:'#67F067',wp:[[0.5,0.5],[0.5,1.5]]}]}";
        byte[] bytes = String.join("\n", Puzzles.EASY + " Größe", drawn, "11" + ".".repeat(79), Puzzles.SMALL)
                .getBytes(UTF_8);
        String list = open("", bytes);
        settled(list, "{}");

        JsonNode read = api.call("POST", "/read", bytes).get("puzzles");
        assertThat(read.findValues("drawings")).hasSize(1);
        assertThat(read).hasSize(4);
        for (int row = 0; row < read.size(); row++) {
            assertThat(api.get(list + "/rows/" + (row + 1))).isEqualTo(read.get(row));
        }
        assertThat(api.refusal(400, "POST", list + "/file", "{'picked': [5]}")).contains("from 1 to 4");
    }

    @Test
    void equalsKeepTheirOrderAndWhatHasNoValueComesLast() throws InterruptedException {
        List<String> lines = List.of("11" + ".".repeat(79), Puzzles.EASY, Puzzles.SMALL, Puzzles.EASY);
        String list = open("", String.join("\n", lines).getBytes(UTF_8));

        assertThat(settled(list, "{'sort': 'clues'}").findValuesAsText("number"))
                .containsExactly("3", "2", "4", "1");
        assertThat(settled(list, "{'sort': 'clues', 'falling': true}").findValuesAsText("number"))
                .containsExactly("2", "4", "3", "1");
    }

    @Test
    void aFileSaysWhatItLacks() throws InterruptedException {
        String list = open("", (Puzzles.EASY + "\n11" + ".".repeat(79) + "\n").getBytes(UTF_8));
        settled(list, "{}");

        assertThat(warnings(list, "{\"picked\": [1]}", "en")).isEmpty();
        assertThat(warnings(list, "{\"picked\": [1, 2]}", "de"))
                .containsExactly("Einträge, die nicht zu lesen waren, fehlen: 1");
    }

    @Test
    void aPictureStatesTheRulesInTheUsersLanguage() throws InterruptedException {
        String list = open("?rules=antiknight", ("1" + ".".repeat(80) + "\n").getBytes(UTF_8));
        settled(list, "{}");
        byte[] request = "{\"format\": \"svg\"}".getBytes(UTF_8);

        String picture = api.send("POST", "/api/v1" + list + "/file", request, "Accept-Language", "de")
                .body();

        assertThat(picture).contains("Springer");
    }

    @Test
    void warningsThatDoNotFitTheHeaderAreCounted() throws InterruptedException {
        String list = open("", ("1" + ".".repeat(15) + "\n").repeat(60).getBytes(UTF_8));
        settled(list, "{}");

        List<String> warnings = warnings(list, "{\"format\": \"pdf\"}", "en");

        assertThat(warnings)
                .startsWith("no single solution was found for puzzle 1, so no answer is printed for it")
                .endsWith("Further warnings: " + (61 - warnings.size()) + ".");
    }

    private List<String> warnings(String list, String request, String language) {
        return api
                .send("POST", "/api/v1" + list + "/file", request.getBytes(UTF_8), "Accept-Language", language)
                .headers()
                .firstValue("Whydoku-Warnings")
                .stream()
                .flatMap(header -> Arrays.stream(header.split(",")))
                .map(warning -> URLDecoder.decode(warning, UTF_8))
                .toList();
    }

    private String open(String query, byte[] start) {
        return "/lists/" + api.call("POST", "/lists" + query, start).get("id").asText();
    }

    private JsonNode settled(String list, String query) throws InterruptedException {
        JsonNode table = api.call("POST", list + "/table", query);
        while (!table.get("stage").asText().equals("whole")
                || !table.get("tested").equals(table.get("records"))) {
            Thread.sleep(20);
            table = api.call("POST", list + "/table", query);
        }
        return table;
    }
}
