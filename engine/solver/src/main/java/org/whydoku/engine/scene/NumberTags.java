package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Shape;

/** Writes the numbers of moves on one board, each in the free slot that is nearest to its candidate. */
final class NumberTags {
    static final String KEY = "number";

    private static final Point ORIGIN = new Point(0, 0);

    private final GridLayout grid;
    private final IntPredicate occupied;
    private final BitSet tagged = new BitSet();
    private final Map<Integer, Integer> onEdge = new HashMap<>();

    /** {@code occupied} says of a candidate whether something is drawn in its slot. */
    NumberTags(GridLayout grid, IntPredicate occupied) {
        this.grid = grid;
        this.occupied = occupied;
    }

    List<Shape> of(Map<Integer, Integer> numbers) {
        List<Shape> shapes = new ArrayList<>();
        numbers.forEach((candidate, number) -> {
            Point place = placeFor(candidate);
            for (Shape part : tag(number.toString(), Math.max(12, grid.slots().radius() * 0.9))) {
                shapes.add(Stamps.set(part, place, Candidate.cell(candidate), 0));
            }
        });
        return shapes;
    }

    /** It is light on dark, so as not to be taken for a candidate. */
    static List<Shape> tag(String number, double half) {
        double size = half * Math.min(1.5, 3.1 / number.length());
        return List.of(
                new Shape(
                        Pen.square(ORIGIN, half),
                        Paint.filled(Ink.of("ink")),
                        Layer.NUMBER,
                        Meaning.of("number-tag").keyed(KEY)),
                new Shape(
                        Stamps.centred(number, ORIGIN, size, true),
                        Paint.filled(Ink.PAPER),
                        Layer.NUMBER,
                        Meaning.of("move-number")));
    }

    private Point placeFor(int candidate) {
        int cell = Candidate.cell(candidate);
        Optional<Integer> free = IntStream.rangeClosed(1, grid.geometry.size())
                .map(digit -> Candidate.of(cell, digit))
                .filter(slot -> slot != candidate && !occupied.test(slot) && !tagged.get(slot))
                .boxed()
                .min(Comparator.comparingDouble(slot -> grid.centre(slot).distance(grid.centre(candidate))));
        free.ifPresent(tagged::set);
        return free.map(grid::centre).orElseGet(() -> {
            int count = onEdge.merge(cell, 1, Integer::sum);
            return grid.cells.centre(cell).moved(Scene.CELL * (0.3 * count - 0.45), -Scene.CELL * 0.55);
        });
    }
}
