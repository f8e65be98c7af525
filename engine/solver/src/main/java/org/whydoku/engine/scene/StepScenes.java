package org.whydoku.engine.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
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
        return scene(overview(), whole.legend(), new BitSet());
    }

    @Override
    public Scene at(int frame) {
        List<Shape> standing = new ArrayList<>();
        for (Shape shape : under(frame)) {
            standing.add(shape.layer() == Layer.ARROW ? shape.with(shape.paint().faded(EARLIER_ARROWS)) : shape);
        }
        standing.addAll(added(frame));
        return stageScene(standing, frame);
    }

    @Override
    public Scene upTo(int frame) {
        List<Shape> standing = new ArrayList<>(under(frame));
        added(frame).stream().filter(shape -> shape.layer() != Layer.SPOTLIGHT).forEach(standing::add);
        return stageScene(standing, frame);
    }

    @Override
    public List<Shape> added(int frame) {
        if (!moves.containsKey(frame)) {
            layOutStage(stageOf(frame));
        }
        return moves.getOrDefault(frame, List.of());
    }

    /** Returns what lasts of the moves that a frame stands on. */
    private List<Shape> under(int frame) {
        Deque<Integer> earlier = new ArrayDeque<>();
        int first = stageOf(frame);
        for (int at = frames.get(frame).parent();
                at >= first;
                at = frames.get(at).parent()) {
            earlier.push(at);
        }
        return earlier.stream()
                .flatMap(at -> added(at).stream())
                .filter(shape -> shape.layer().lasts())
                .toList();
    }

    /** Returns the first frame of a frame's stage. A walk without backdrops is all one stage. */
    private int stageOf(int frame) {
        int first = frame;
        while (first > 0 && frames.get(first).backdrop().isEmpty()) {
            first--;
        }
        return first;
    }

    private BitSet hiddenIn(int stage) {
        return frames.get(stage).backdrop().map(BackdropShapes::hidden).orElseGet(BitSet::new);
    }

    /** The moves of a stage share the free room for their numbers. */
    private void layOutStage(int first) {
        int end = first + 1;
        while (end < frames.size() && frames.get(end).backdrop().isEmpty()) {
            end++;
        }
        BitSet hidden = hiddenIn(first);
        BitSet filled = new BitSet();
        frames.get(first).backdrop().stream()
                .flatMapToInt(backdrop -> Arrays.stream(backdrop.placements()))
                .forEach(placed -> filled.set(Candidate.cell(placed)));
        NumberTags tags = new NumberTags(
                grid, slot -> filled.get(Candidate.cell(slot)) || (shapes.isPossible(slot) && !hidden.get(slot)));
        for (int at = first; at < end; at++) {
            Frame frame = frames.get(at);
            List<Shape> added = new ArrayList<>();
            frame.backdrop().ifPresent(backdrop -> added.addAll(BackdropShapes.of(grid, backdrop)));
            added.addAll(shapes.move(frame.picture(), hidden, at == frames.size() - 1));
            added.addAll(tags.of(frame.picture().numbers()));
            moves.put(at, Stack.flatten(added));
        }
    }

    private Scene stageScene(List<Shape> standing, int frame) {
        standing.removeIf(BackdropShapes::isBlot);
        return scene(Stack.flatten(standing), legend(), hiddenIn(stageOf(frame)));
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

    private Scene scene(List<Shape> picture, Map<String, String> legend, BitSet hidden) {
        List<Shape> all = new ArrayList<>(grid.shapes(true));
        all.addAll(DigitShapes.of(grid, position, candidate -> whole.shows(candidate) && !hidden.get(candidate)));
        all.addAll(grid.constraints().broken(position));
        all.addAll(picture);
        all.sort(Comparator.comparing(Shape::layer));
        return new Scene(grid.bounds(true), all, Key.of(picture, legend, words));
    }
}
