package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saved work outlives processes, other hosts, damage and a home that cannot be written. */
class SavedGamesIT {
    private static final int NOTES_EACH = 20;

    @TempDir
    Path home;

    @Test
    void twoHostsShareAHomeAndOneIsKilledWhileSaving() throws Exception {
        try (ServerProcess first = new ServerProcess(home);
                ServerProcess second = new ServerProcess(home)) {
            assertThat(second.api().root())
                    .as("the next free port")
                    .isNotEqualTo(first.api().root());
            String game = first.api().game(Puzzles.EASY);
            Queue<String> answered = new ConcurrentLinkedQueue<>();
            CountDownLatch busy = new CountDownLatch(NOTES_EACH);
            CompletableFuture<Void> doomed = CompletableFuture.runAsync(() -> {
                for (int number = 0; number < 1500; number++) {
                    answered.add(writeNote(first.api(), game, "first " + number));
                    busy.countDown();
                }
            });
            for (int number = 0; number < NOTES_EACH; number++) {
                answered.add(writeNote(second.api(), game, "second " + number));
            }
            assertThat(busy.await(2, TimeUnit.MINUTES)).isTrue();
            first.kill();
            assertThatThrownBy(doomed::join).hasCauseInstanceOf(UncheckedIOException.class);

            assertThat(second.api().move(game, "set", 0, 4).get("notes").fieldNames())
                    .toIterable()
                    .containsAll(answered);
            assertThat(second.api().get("/games").get("warnings")).isEmpty();
        }
        Files.writeString(home.resolve("games/.left.json123.tmp"), "{");
        try (Server restarted = new Server(home);
                Stream<Path> files = Files.list(home.resolve("games"))) {
            assertThat(restarted.api().get("/games").at("/games/0/values").asText())
                    .startsWith("467");
            assertThat(files).hasSize(1);
        }
    }

    @Test
    void aHomeThatCannotBeWrittenKeepsTheGameInMemoryUntilItCan() throws IOException {
        // Permissions do not hold for root, but a file in the folder's place does.
        Path blocked = Files.writeString(home.resolve("home"), "");
        try (Server server = new Server(blocked)) {
            Api api = server.api();
            String game = api.game(Puzzles.EASY);
            assertThat(api.move(game, "set", 0, 4).get("saveError").asText())
                    .contains(blocked.toString(), "a file is in the way");
            assertThat(Api.techniquesOf(api.analyse(game, "{'kind':'hint'}"))).hasSize(1);
            assertThat(api.refusal(500, "PUT", "/profile", "{'name':'singles'}"))
                    .contains("cannot change", "settings.json");

            Files.delete(blocked);
            assertThat(api.move(game, "set", 7, 5).get("saveError").asText()).isEmpty();
        }
        try (Server restarted = new Server(blocked)) {
            assertThat(restarted.api().get("/games").at("/games/0/values").asText())
                    .startsWith("467...25");
        }
    }

    @Test
    void damagedFilesAreSetAsideAndThoseOfALaterVersionLeftAlone() throws IOException {
        Path games = Files.createDirectories(home.resolve("games"));
        String sound = fixture();
        Map<String, String> damaged = Map.of(
                "empty", "",
                "cut", sound.substring(0, sound.length() / 2),
                "loop", sound.replace("\"parent\":1,", "\"parent\":9,"),
                "clue",
                        sound.replace("\"givens\":\".....9.5.", "\"givens\":\".....945.")
                                .replace("\"values\":\".....9.5.", "\"values\":\".....945."));
        for (Map.Entry<String, String> file : damaged.entrySet()) {
            Files.writeString(games.resolve(file.getKey() + ".json"), file.getValue());
        }
        Files.writeString(games.resolve("later.json"), "{\"version\":99}");
        try (Server server = new Server(home)) {
            JsonNode overview = server.api().get("/games");
            assertThat(overview.get("games")).isEmpty();
            assertThat(overview.get("warnings")).hasSize(damaged.size() + 1);
            assertThat(server.warnings()).contains("It is kept as cut.json.damaged-1", "newer Whydoku");
            server.api().refusal(404, "PATCH", "/games/later", "{'title':'x'}");
        }
        damaged.forEach((name, content) ->
                assertThat(games.resolve(name + ".json.damaged-1")).hasContent(content));
        assertThat(games.resolve("later.json")).hasContent("{\"version\":99}");
    }

    @Test
    void opensAGameOfVersionOne() throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("games")).resolve("lesson.json"), fixture());
        try (Server server = new Server(home)) {
            JsonNode game = server.api().get("/games/lesson");
            assertThat(game.get("title").asText()).isEqualTo("X-Wings für Anfänger");
            assertThat(game.get("history").findValuesAsText("kind"))
                    .containsExactly("start", "set", "steps", "remove", "color", "corner");
            assertThat(game.at("/history/2/checkpoint").asText()).isEqualTo("After the fish");
            assertThat(game.at("/marks/colors/0/color").asInt()).isEqualTo(2);
            assertThat(game.at("/marks/corners")).hasSize(1);

            JsonNode why = server.api().analyse("/games/lesson", "{'kind':'why','cell':49,'digit':1}");
            JsonNode last = why.at("/result/steps").get(Api.techniquesOf(why).size() - 1);
            assertThat(last.get("technique").asText()).isEqualTo("x-wing");
            assertThat(game.get("notes").get(last.get("key").asText()).asText()).isEqualTo("Look at the 1s.");
        }
    }

    private static String writeNote(Api api, String game, String key) {
        api.call("PUT", game + "/notes", Map.of("key", key, "text", "x".repeat(500)));
        return key;
    }

    private static String fixture() throws IOException {
        try (InputStream in = SavedGamesIT.class.getResourceAsStream("game-1.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
