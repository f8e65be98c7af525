package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.Whydoku;

/** What the server refuses: other sites, other names, and requests past its limits. */
class GuardIT {
    private static final byte[] NO_BODY = {};

    @RegisterExtension
    static final SharedServer SERVER = new SharedServer().alsoNamed("sudoku.test");

    private final Api api = SERVER.api();

    @ParameterizedTest
    @CsvSource({"localhost:1, 200", "127.0.0.1, 200", "SUDOKU.test, 200", "other.test, 403", "localhost.other.test, 403"
    })
    void answersOnlyToItsOwnNames(String host, int status) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), api.root().getPort())) {
            String request = "GET /api/v1/games HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Origin, http://other.test",
        "Origin, null",
        "Origin, http://127.0.0.1:1",
        "Sec-Fetch-Site, cross-site",
        "Sec-Fetch-Site, same-site"
    })
    void refusesRequestsFromOtherSites(String header, String value) {
        String game = api.game(Puzzles.SMALL);
        assertThat(api.send("DELETE", "/api/v1" + game, NO_BODY, header, value).statusCode())
                .isEqualTo(403);
        assertThat(api.get(game).at("/position/givens").asText()).isEqualTo(Puzzles.SMALL);
    }

    @Test
    void onlyTheEmbeddedBoardMayBeFramed() {
        for (String path : List.of("/", "/assets/icon.svg", "/api/v1/games", "/nothing")) {
            assertThat(policyOf(path)).contains("default-src 'none'", "script-src 'self'", "frame-ancestors 'none'");
        }
        assertThat(policyOf("/embed?size=4")).contains("default-src 'none'").doesNotContain("frame-ancestors");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/assets/../log4j2.properties",
                "/assets/%2e%2e/log4j2.properties",
                "/assets/js/none.js",
                "/api/v1/games/..%2Fsettings",
                "/api/v1/games/A.b"
            })
    void servesNoOtherFile(String path) {
        assertThat(api.send("GET", path, NO_BODY).statusCode()).isIn(400, 404);
    }

    @Test
    void refusesWhatIsPastALimit() {
        String game = api.game(Puzzles.EASY);
        assertThat(api.refusal(413, "POST", "/read", new byte[(8 << 20) + 1])).contains("8388608 bytes");
        assertThat(api.refusal(413, "POST", "/games", new byte[(16 << 20) + 1])).contains("16777216 bytes");
        assertThat(api.refusal(413, "POST", game + "/actions", new byte[(128 << 10) + 1]))
                .contains("131072 bytes");
        assertThat(api.refusal(400, "POST", game + "/actions", "[".repeat(50_000)))
                .contains("nested deeper than the limit of 500");
        assertThat(api.refusal(400, "PATCH", game, new byte[] {'"', (byte) 0xff, '"'}))
                .contains("UTF-8");
        assertThat(api.refusal(400, "PATCH", game, Map.of("title", "x".repeat(201))))
                .contains("200 characters");
        assertThat(api.refusal(400, "PUT", game + "/checkpoints/0", Map.of("name", "x".repeat(201))))
                .contains("200 characters");
        assertThat(api.refusal(400, "PUT", game + "/notes", Map.of("key", "k", "text", "x".repeat(5001))))
                .contains("5000 characters");
        assertThat(api.refusal(400, "POST", "/puzzles", "{'size':26}")).contains("25");
        assertThat(api.refusal(400, "GET", "/stock?size=99999999999", "")).contains("from 4 to 25");
        assertThat(api.refusal(400, "GET", "/embed/start?rules=killer", "")).contains("killer");
        assertThat(api.refusal(400, "PUT", "/profile", "{'techniques':['magic']}"))
                .contains("magic");
        assertThat(api.refusal(405, "PUT", "/games", "")).contains("method");
        assertThat(api.call("PATCH", game, Map.of("title", "x".repeat(200))).get("history"))
                .hasSize(1);
    }

    @Test
    void refusesInTheClientsLanguage() {
        assertThat(api.send("GET", "/api/v1/games/none", NO_BODY, "Accept-Language", "de-AT,en")
                        .body())
                .contains("Dieses Spiel");
    }

    @Test
    void aTakenPortGetsAClearMessage(@TempDir Path home) {
        String port = String.valueOf(api.root().getPort());
        assertThat(new Whydoku(home)
                        .run("serve", "--no-open", "--port", port)
                        .exits(1)
                        .err())
                .contains("port " + port, "--port 0")
                .hasLineCount(1);
    }

    private String policyOf(String path) {
        return api.send("GET", path, NO_BODY)
                .headers()
                .firstValue("Content-Security-Policy")
                .orElseThrow();
    }
}
