package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.engine.trace.Step;
import org.whydoku.game.Action;
import org.whydoku.game.Game;
import org.whydoku.game.GameIndex;
import org.whydoku.game.History;
import org.whydoku.game.Line;
import org.whydoku.game.Mark;
import org.whydoku.game.Provenance;
import org.whydoku.game.Workspace;

/** A game at its current node. */
public record GameView(
        String id,
        String title,
        String note,
        int node,
        int positionNode,
        @Nullable Integer undo,
        @Nullable Integer redo,
        boolean hasTrace,
        int firstNode,
        About about,
        String saveError,
        @JsonUnwrapped PositionView view,
        Marks marks,
        Map<String, String> notes,
        List<NodeView> history) {
    private static final int CONCLUSIONS_SHOWN = 4;

    /** The user's colours and corner notes. */
    public record Marks(
            List<Mark> colors,
            List<Spot> corners,
            List<Spot> centres,
            @JsonUnwrapped MarkShapesView drawn) {}

    /** What came with the puzzle, but for the text that it was read from, which may be long. */
    public record About(String rules, List<String> warnings, List<Drawing> drawings, String practice) {
        static About of(Provenance provenance) {
            return new About(provenance.rules(), provenance.warnings(), provenance.drawings(), provenance.practice());
        }
    }

    /** A node of the history; {@code technique} is set if it plays one deduction. */
    public record NodeView(
            int id,
            @Nullable Integer parent,
            String kind,
            String text,
            String technique,
            int count,
            String checkpoint) {}

    /** A line in the list of saved games. */
    public record Summary(String id, String title, int size, String givens, String values, String changed) {
        public static Summary of(GameIndex.Listing game) {
            return new Summary(
                    game.id(),
                    game.title(),
                    game.size(),
                    game.givens(),
                    game.values(),
                    game.changed().toString());
        }
    }

    public static GameView of(Workspace.Saved saved) {
        Game game = saved.game();
        History history = game.history();
        Line line = game.line(history.current());
        Marks marks = new Marks(
                line.marks().stream().filter(Mark::paints).toList(),
                noted(line, Mark.CORNER),
                noted(line, Mark.CENTRE),
                MarkShapesView.of(line.position(), line.marks()));
        return new GameView(
                saved.id(),
                game.title(),
                game.note(),
                history.current(),
                line.positionNode(),
                orNull(history.undo()),
                orNull(history.redo()),
                game.opened() != null,
                game.firstNode(),
                About.of(game.provenance()),
                saved.saveError(),
                PositionView.of(line.position()),
                marks,
                game.notes().byKey(),
                IntStream.range(0, history.nodes().size())
                        .mapToObj(id -> node(game, id))
                        .toList());
    }

    private static List<Spot> noted(Line line, int place) {
        return line.marks().stream()
                .filter(mark -> mark.color() == place)
                .map(mark -> new Spot(mark.cell(), mark.digit()))
                .toList();
    }

    private static NodeView node(Game game, int id) {
        History.Node node = game.history().nodes().get(id);
        List<Step> steps = node.action().steps();
        String technique = steps.size() == 1 && steps.get(0).isDeduction()
                ? steps.get(0).source().id()
                : "";
        String text = text(node.action(), game.puzzle().geometry());
        return new NodeView(
                id, orNull(node.parent()), node.action().kind().id(), text, technique, steps.size(), node.checkpoint());
    }

    private static String text(Action action, Geometry geometry) {
        if (!action.marks().isEmpty()) {
            return action.marks().stream()
                    .limit(CONCLUSIONS_SHOWN)
                    .map(mark -> geometry.cellName(mark.cell())
                            + (mark.digit() == 0 ? "" : " " + Digits.symbol(mark.digit())))
                    .collect(Collectors.joining(", ", "", action.marks().size() > CONCLUSIONS_SHOWN ? ", …" : ""));
        }

        String ending = action.steps().size() > CONCLUSIONS_SHOWN ? ", …" : "";
        return action.steps().stream()
                .limit(CONCLUSIONS_SHOWN)
                .map(step -> step.conclusion(geometry))
                .collect(Collectors.joining(", ", "", ending));
    }

    private static @Nullable Integer orNull(int node) {
        return node == History.NO_NODE ? null : node;
    }
}
