package org.whydoku.app.web.route;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.web.view.Complaint;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.app.web.work.Allowance;
import org.whydoku.engine.io.ReadOptions;
import org.whydoku.engine.json.JsonValue;

/** One request of the API: its language, its capped body, and its answer as JSON. */
public final class Exchange {
    /** The most bytes of a file to read, or of a request that holds a trace. */
    static final int LARGE_BODY = 8 << 20;

    static final int MAX_NAME = 200;
    static final int MAX_NOTE = 5000;
    private static final int SMALL_BODY = 128 << 10;
    static final String PREFIX = "/api/v1";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Context request;
    private final ClientWatch client;

    /** Answers a request with a value to be written as JSON, or with a {@link Download}. */
    interface Route {
        Object answer(Exchange exchange) throws IOException, InterruptedException;
    }

    private Exchange(Context request) {
        this.request = request;
        client = new ClientWatch(request);
    }

    static void add(RoutesConfig routes, HandlerType method, String path, Route route) {
        routes.addHttpHandler(method, PREFIX + path, request -> {
            Exchange exchange = new Exchange(request);
            Object answer;
            try {
                answer = route.answer(exchange);
            } catch (VirtualMachineError | LinkageError | AssertionError error) {
                // The server would answer an error with an empty page, and tell nobody.
                throw new ExecutionException(error);
            } finally {
                exchange.client.stopWatching();
            }
            exchange.send(answer);
        });
    }

    /** Answers with what went wrong. Only a fault of the server's own is also told to its operator. */
    public static void fail(Context request, Exception failure, Consumer<String> warnings) {
        Exchange exchange = new Exchange(request);
        Complaint complaint = Complaint.of(
                failure instanceof ExecutionException && failure.getCause() instanceof Error error ? error : failure,
                exchange.locale());
        if (complaint.isOwnFault()) {
            warnings.accept(request.method() + " " + request.path() + ": " + complaint.error());
        }
        request.status(complaint.status());
        exchange.send(complaint);
    }

    /** Returns the most bytes of a body that any route takes. */
    public static int largestBody(boolean embedOnly) {
        return embedOnly ? SMALL_BODY : 2 * LARGE_BODY;
    }

    /** Returns text from a request, and refuses what is longer than the limit. */
    static String limited(JsonValue text, int limit) {
        if (text.text().length() > limit) {
            throw text.wrong("is longer than " + limit + " characters");
        }
        return text.text();
    }

    Locale locale() {
        String wanted = Objects.requireNonNullElse(request.header("Accept-Language"), "");
        return wanted.regionMatches(true, 0, "de", 0, 2) ? Locale.GERMAN : Locale.ENGLISH;
    }

    Allowance.Client client() {
        return client;
    }

    String path(String name) {
        return request.pathParam(name);
    }

    /** Returns a parameter of the query; one that is empty is absent. */
    Optional<String> query(String name) {
        return Optional.ofNullable(request.queryParam(name)).filter(text -> !text.isEmpty());
    }

    List<String> queryList(String name) {
        return query(name).map(text -> List.of(text.split(",", -1))).orElse(List.of());
    }

    /** Returns what the query says of a text to be read: its {@code boxes} and {@code rules}. */
    ReadOptions readOptions(@Nullable String format, Map<String, String> settings) {
        return new ReadOptions(format, query("boxes").orElse(null), queryList("rules"), settings);
    }

    int queryNumber(String name, int absent, int least, int most) {
        return query(name).map(text -> number(name, text, least, most)).orElse(absent);
    }

    /** Reads a whole number from a path or a query. */
    static int number(String name, String text, int least, int most) {
        if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new IllegalArgumentException(
                    "the " + name + " must be from " + least + " to " + most + ", not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    JsonValue json() {
        return json(SMALL_BODY);
    }

    JsonValue json(int limit) {
        try {
            return JsonValue.parse(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes(limit)))
                    .toString());
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("the request is not UTF-8", e);
        }
    }

    byte[] bytes(int limit) {
        byte[] body = WholeBodies.of(request);
        if (body.length > limit) {
            throw new Refusal(413, "too-large", String.valueOf(limit));
        }
        return body;
    }

    private void send(Object answer) {
        if (answer instanceof Download file) {
            request.header("Content-Disposition", "attachment; filename=\"" + file.name() + "\"");
            if (!file.warnings().isEmpty()) {
                request.header("Whydoku-Warnings", file.warningsHeader(locale()));
            }
            request.contentType(file.mediaType()).result(file.content());
            return;
        }
        request.contentType("application/json").result(toJson(answer));
    }

    static byte[] toJson(Object answer) {
        try {
            // Through a string, so that half a surrogate pair in a user's text cannot fail the answer.
            return JSON.writeValueAsString(answer).getBytes(StandardCharsets.UTF_8);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
