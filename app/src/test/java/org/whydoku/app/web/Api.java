package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A client of the HTTP API. In a body given as text, ' stands for ". */
public final class Api {
    public static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final URI root;

    public Api(String url) {
        root = URI.create(url).resolve("/");
    }

    public URI root() {
        return root;
    }

    /** Sends any request; the path is below the server's root. */
    public HttpResponse<String> send(String method, String path, byte[] body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(root.resolve(path))
                .timeout(PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        try {
            return HTTP.send(
                    (headers.length == 0 ? request : request.headers(headers)).build(),
                    HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the answer to a request that must succeed. */
    public JsonNode call(String method, String path, Object body) {
        return expect(200, method, path, body);
    }

    public JsonNode get(String path) {
        return call("GET", path, "");
    }

    /** Returns the message of a request that must be refused with this status. */
    public String refusal(int status, String method, String path, Object body) {
        return expect(status, method, path, body).get("error").asText();
    }

    /** Starts a game, and returns its path. */
    public String game(String givens) {
        return game(Map.of("givens", givens), "");
    }

    public String game(Object position, String title) {
        return "/games/"
                + call("POST", "/games", Map.of("position", position, "title", title))
                        .get("id")
                        .asText();
    }

    public JsonNode move(String game, String kind, int cell, int digit) {
        return call("POST", game + "/actions", Map.of("kind", kind, "cell", cell, "digit", digit));
    }

    /** Runs an analysis to its end, and returns the job. */
    public JsonNode analyse(String game, Object request) {
        return finish(call("POST", game + "/analyses", request));
    }

    public JsonNode finish(JsonNode started) {
        JsonNode job = started;
        while (job.get("state").asText().equals("running")) {
            assertThat(job.get("seconds").asDouble()).isLessThan(2.0 * PATIENCE.toSeconds());
            job = get(pathOf(job));
        }
        return job;
    }

    /** Plays a job's step, and on a path those before it. */
    public JsonNode play(String game, JsonNode job, int step) {
        return call("POST", game + "/actions", Map.of("kind", "steps", "job", job.get("id"), "step", step));
    }

    public static String pathOf(JsonNode job) {
        return "/jobs/" + job.get("id").asText();
    }

    public static List<String> techniquesOf(JsonNode job) {
        return job.at("/result/steps").findValuesAsText("technique");
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode expect(int status, String method, String path, Object body) {
        String text = body instanceof String quoted
                ? quoted.replace('\'', '"')
                : JSON.valueToTree(body).toString();
        byte[] bytes = body instanceof byte[] raw ? raw : text.getBytes(StandardCharsets.UTF_8);
        HttpResponse<String> response = send(method, "/api/v1" + path, bytes);
        assertThat(response.statusCode())
                .as("%s %s: %s", method, path, response.body())
                .isEqualTo(status);
        return parse(response.body());
    }
}
