package org.whydoku.engine.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Scenes;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.text.Messages;

/** The scenes of one picture over one position, and of the moves that lead to it. It belongs to one thread. */
public final class StepScenes implements Scenes.Walk {
    /** The arrows of earlier moves step back behind the latest. */
    private static final double EARLIER_ARROWS = 0.38;

    private final GridLayout grid;
    private final Position position;
    private final Picture whole;
    private final List<Frame> frames;
    private final Messages words;
    private final PictureShapes shapes;
    private final Map<Integer, List<Shape>> moves = new HashMap<>();

    public StepScenes(Position position, Picture whole, List<Frame> frames, Locale locale) {
        this.position = position;
        this.whole = whole;
        this.frames = frames;
        grid = new GridLayout(position.geometry());
        words = Messages.near(StepScenes.class, locale);
        shapes = new PictureShapes(grid, position, whole);
    }

    /** Returns whether the overview leaves the links to the walk. */
    public boolean holdsBack() {
        return !frames.isEmpty() && PictureShapes.isTangled(whole);
    }

    /** Returns the shapes of the whole picture, without the board under them. */
    public List<Shape> overview() {
        return shapes.whole(holdsBack());
    }

    public Scene whole() {
        return scene(overview(), whole.legend());
    }

    @Override
    public Scene at(int frame) {
        Deque<Integer> earlier = new ArrayDeque<>();
        for (int at = frames.get(frame).parent(); at >= 0; at = frames.get(at).parent()) {
            earlier.push(at);
        }
        List<Shape> standing = new ArrayList<>();
        for (int at : earlier) {
            for (Shape shape : added(at)) {
                if (shape.layer().lasts()) {
                    standing.add(
                            shape.layer() == Layer.ARROW
                                    ? shape.with(shape.paint().faded(EARLIER_ARROWS))
                                    : shape);
                }
            }
        }
        standing.addAll(added(frame));
        return scene(Stack.flatten(standing), legend());
    }

    @Override
    public List<Shape> added(int frame) {
        return moves.computeIfAbsent(frame, at -> shapes.move(frames.get(at).picture(), at == frames.size() - 1));
    }

    @Override
    public List<KeyEntry> key() {
        List<Shape> all = new ArrayList<>(overview());
        for (int frame = 0; frame < frames.size(); frame++) {
            all.addAll(added(frame));
        }
        return Key.of(all, legend(), words);
    }

    private Map<String, String> legend() {
        Map<String, String> legend = new LinkedHashMap<>(whole.legend());
        frames.forEach(frame -> frame.picture().legend().forEach(legend::putIfAbsent));
        return legend;
    }

    private Scene scene(List<Shape> picture, Map<String, String> legend) {
        List<Shape> all = new ArrayList<>(grid.shapes(true));
        all.addAll(DigitShapes.of(grid, position, whole::shows));
        all.addAll(grid.constraints().broken(position));
        all.addAll(picture);
        all.sort(Comparator.comparing(Shape::layer));
        return new Scene(grid.bounds(true), all, Key.of(picture, legend, words));
    }
}
