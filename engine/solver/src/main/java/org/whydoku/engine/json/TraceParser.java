package org.whydoku.engine.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Heading;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/** Makes a trace of parsed JSON. A fault is an {@link InvalidPuzzleException} that gives the path to it. */
public final class TraceParser {
    private TraceParser() {}

    /** Also refuses a constraint whose stored definition is not what its loaded kind means. */
    public static SavedTrace read(JsonValue object, LoadedKinds kinds) {
        if (object.has("error") && !object.has("steps")) {
            throw new InvalidPuzzleException(
                    "this is no trace but the error \"" + object.get("error").text() + "\"");
        }
        PositionJson.requireKnown(object.get("version"), "trace");
        if (!object.get("steps").isPresent()) {
            throw object.get("steps").wrong("is missing");
        }
        Position start = PositionJson.read(object.get("start"), kinds);
        StepJson stepJson = new StepJson(start.geometry());
        List<Step> steps = new ArrayList<>();
        for (JsonValue step : object.get("steps").items()) {
            try {
                steps.add(stepJson.read(step, object));
            } catch (InvalidPuzzleException malformed) {
                throw new InvalidPuzzleException(
                        "step " + (steps.size() + 1) + " is malformed: " + malformed.getMessage());
            }
        }
        Trace trace = new Trace(
                start,
                steps,
                status(object.get("status")),
                solutions(object.get("solutions")),
                object.get("gaveUp").items().stream().map(JsonValue::text).toList(),
                heading(object),
                answer(object.get("why"), start.geometry()));
        return new SavedTrace(trace, object.get("solution").textOr(""));
    }

    private static Status status(JsonValue name) {
        for (Status status : Status.values()) {
            if (status.id().equals(name.text())) {
                return status;
            }
        }
        throw name.wrong("must be solved, stuck, contradiction or partial");
    }

    private static @Nullable Solutions solutions(JsonValue object) {
        return object.isPresent()
                ? new Solutions(
                        object.get("count").numberIn(0, Integer.MAX_VALUE),
                        object.get("more").isTrue(),
                        object.get("mistake").isTrue())
                : null;
    }

    private static Heading heading(JsonValue object) {
        Map<String, String> ratings = new LinkedHashMap<>();
        object.get("ratings").members().forEach((scale, text) -> ratings.put(scale, text.text()));
        return new Heading(
                object.get("title").textOr(""),
                object.get("note").textOr(""),
                object.get("profile").textOr(""),
                ratings,
                /* saved= */ true,
                List.of());
    }

    private static @Nullable Answer answer(JsonValue object, Geometry geometry) {
        if (!object.isPresent()) {
            return null;
        }
        for (Answer.Kind kind : Answer.Kind.values()) {
            if (kind.id().equals(object.get("answer").text())) {
                try {
                    return new Answer(Fact.parse(object.get("fact").text(), geometry), kind);
                } catch (IllegalArgumentException malformed) {
                    throw object.get("fact").wrong("is not a fact about this grid");
                }
            }
        }
        throw object.get("answer").wrong("must be \"true\", \"false\" or \"open\"");
    }
}
