package org.whydoku.game;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonText;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.json.StepJson;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;

/** The file of a saved game. Its steps are written as a trace writes them, but without their words. */
final class GameJson {
    /** Version 2 adds constraints and 3 pencil marks. A game is written in the lowest version that holds it. */
    static final int VERSION = 3;

    private GameJson() {}

    static String write(Game game) {
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField("version", versionOf(game));
            out.writeStringField("title", game.title());
            out.writeStringField("note", game.note());
            out.writeFieldName("puzzle");
            PositionJson.write(game.puzzle(), out);
            writeHistory(out, game.history(), new StepJson(game.puzzle().geometry()));
            writeSources(out, game.history());
            writeTexts(out, "notes", game.notes().byKey());
            if (!game.provenance().equals(Provenance.NONE)) {
                out.writeFieldName("provenance");
                game.provenance().write(out);
            }
            OpenedTrace opened = game.opened();
            if (opened != null) {
                out.writeStringField("trace", opened.json());
            }
            out.writeEndObject();
        });
    }

    /**
     * Reads a game.
     *
     * @throws IllegalArgumentException if the text is damaged
     * @throws IOException if it is of a later version, and so must be left alone
     */
    static Game read(String json) throws IOException {
        JsonValue file = JsonValue.parse(json);
        if (file.get("version").numberIn(1, Integer.MAX_VALUE) > VERSION) {
            throw new IOException("it was saved by a newer Whydoku");
        }
        Position puzzle = PositionJson.read(file.get("puzzle")).puzzle();
        Map<String, String> notes = new HashMap<>();
        file.get("notes").members().forEach((key, text) -> notes.put(key, text.text()));
        Game game = new Game(
                puzzle,
                file.get("title").text(),
                file.get("note").text(),
                readHistory(file, puzzle.geometry()),
                new StepNotes(notes),
                file.has("trace") ? OpenedTrace.read(file.get("trace").text()) : null,
                Provenance.read(file.get("provenance")));
        // Playing the actions finds those that do not fit the puzzle.
        game.line(game.history().current());
        return game;
    }

    private static int versionOf(Game game) {
        boolean pencilled =
                game.history().nodes().stream().anyMatch(node -> node.action().kind() == Action.Kind.PENCIL);
        return pencilled ? VERSION : PositionJson.versionFor(game.puzzle().geometry());
    }

    private static void writeMarks(JsonGenerator out, Action action) throws IOException {
        if (action.kind().hasOneMark()) {
            action.marks().get(0).writeMembers(out);
        } else if (!action.marks().isEmpty()) {
            out.writeArrayFieldStart("marks");
            for (Mark mark : action.marks()) {
                out.writeStartObject();
                mark.writeMembers(out);
                out.writeEndObject();
            }
            out.writeEndArray();
        }
    }

    private static List<Mark> readMarks(JsonValue node, Action.Kind kind, Geometry geometry) {
        List<JsonValue> marks =
                kind.hasOneMark() ? List.of(node) : node.get("marks").items();
        return marks.stream().map(mark -> Mark.read(mark, kind, geometry)).toList();
    }

    private static void writeHistory(JsonGenerator out, History history, StepJson steps) throws IOException {
        out.writeNumberField("current", history.current());
        out.writeNumberField("tip", history.tip());
        out.writeArrayFieldStart("nodes");
        for (History.Node node : history.nodes()) {
            out.writeStartObject();
            out.writeNumberField("parent", node.parent());
            out.writeStringField("kind", node.action().kind().id());
            if (!node.checkpoint().isEmpty()) {
                out.writeStringField("checkpoint", node.checkpoint());
            }
            writeMarks(out, node.action());
            out.writeArrayFieldStart("steps");
            for (Step step : node.action().steps()) {
                out.writeStartObject();
                steps.writeMembers(out, step);
                out.writeEndObject();
            }
            out.writeEndArray();
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private static History readHistory(JsonValue file, Geometry geometry) {
        StepJson stepJson = new StepJson(geometry);
        List<History.Node> nodes = new ArrayList<>();
        for (JsonValue node : file.get("nodes").items()) {
            Action.Kind kind = Action.Kind.of(node.get("kind"));
            List<Step> steps = node.get("steps").items().stream()
                    .map(step -> stepJson.read(step, file))
                    .toList();
            nodes.add(new History.Node(
                    node.get("parent").numberIn(nodes.isEmpty() ? History.NO_NODE : History.ROOT, nodes.size() - 1),
                    new Action(kind, steps, readMarks(node, kind, geometry)),
                    node.get("checkpoint").textOr("")));
        }
        if (nodes.isEmpty()) {
            throw file.get("nodes").wrong("is missing");
        }
        int last = nodes.size() - 1;
        return new History(
                nodes, file.get("current").numberIn(0, last), file.get("tip").numberIn(0, last));
    }

    private static void writeSources(JsonGenerator out, History history) throws IOException {
        Map<String, Source> sources = new TreeMap<>();
        history.nodes().stream()
                .flatMap(node -> node.action().steps().stream())
                .filter(Step::isDeduction)
                .forEach(step -> sources.put(step.source().id(), step.source()));
        Map<String, String> plugins = new TreeMap<>();
        out.writeObjectFieldStart("techniques");
        for (Source source : sources.values()) {
            plugins.put(source.plugin(), source.pluginVersion());
            out.writeObjectFieldStart(source.id());
            out.writeStringField("level", source.level().id());
            out.writeNumberField("weight", source.weight());
            out.writeEndObject();
        }
        out.writeEndObject();
        writeTexts(out, "plugins", plugins);
    }

    private static void writeTexts(JsonGenerator out, String member, Map<String, String> texts) throws IOException {
        out.writeObjectFieldStart(member);
        for (Map.Entry<String, String> entry : texts.entrySet()) {
            out.writeStringField(entry.getKey(), entry.getValue());
        }
        out.writeEndObject();
    }
}
