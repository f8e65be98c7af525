package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A game's moves are judged as a teacher would. */
class ReviewIT {

    @RegisterExtension
    static final SharedServer SERVER = new SharedServer();

    private final Api api = SERVER.api();

    @Test
    void aSingleAMistakeAndARightMoveAfterItAreToldApart() {
        String game = api.game(Puzzles.EASY);
        api.move(game, "set", 7, 1);
        api.move(game, "set", 0, 4);
        api.move(game, "set", 7, 5);
        JsonNode job = api.analyse(game, "{'kind':'review'}");
        JsonNode moves = job.at("/result/moves");

        assertThat(moves.findValuesAsText("verdict").subList(0, 2)).containsExactly("mistake", "reasoned");
        assertThat(moves.at("/2/verdict").asText()).isNotEqualTo("mistake");
        assertThat(moves.at("/0/missed").isInt()).isTrue();
        assertThat(api.get(Api.pathOf(job) + "/steps/" + moves.at("/1/reason/0"))
                        .get("conclusion")
                        .asText())
                .isEqualTo("r1c1=4");
    }

    @Test
    void aRemovalGetsItsTechniqueAndAHintIsWhatToPractise() {
        String game = api.game(Puzzles.FISH);
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        int before = api.play(game, path, Api.techniquesOf(path).indexOf("x-wing"))
                .get("node")
                .asInt();
        api.move(game, "remove", 49, 1);
        JsonNode review = api.analyse(game, "{'kind':'review'}").get("result");
        assertThat(review.get("moves").findValuesAsText("verdict")).containsExactly("helped", "reasoned");
        assertThat(review.at("/steps/" + (review.at("/moves/1/hardest").asInt() - 1) + "/technique")
                        .asText())
                .isEqualTo("x-wing");

        api.call("PATCH", game, Map.of("node", before));
        api.play(game, api.analyse(game, "{'kind':'hint'}"), 1);
        assertThat(api.analyse(game, "{'kind':'review'}").at("/result/practice").toString())
                .contains("x-wing");
    }

    @Test
    void aDigitFromTheFarEndOfTheSolveIsAGuess() {
        String game = api.game(Puzzles.HARD);
        JsonNode steps = api.analyse(game, "{'kind':'path'}").at("/result/steps");
        String last = steps.get(steps.size() - 1).get("conclusion").asText();
        api.move(game, "set", (last.charAt(1) - '1') * 9 + last.charAt(3) - '1', last.charAt(5) - '0');

        JsonNode review = api.analyse(game, "{'kind':'review'}").get("result");
        assertThat(review.at("/moves/0/verdict").asText()).isEqualTo("guess");
        assertThat(review.at("/practice/0").asText())
                .isEqualTo(steps.at("/0/technique").asText());
    }
}
