package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Segment;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** Draws the cages of one puzzle. Those that overlap keep their outlines and totals apart. */
final class Cages {
    private static final double INSET = 7;
    private static final double NESTING = 4.5;
    private static final int DEEPEST = 2;
    private static final double LABEL_SIZE = 26;

    private final Cells cells;
    private final Map<Integer, Integer> depthsByCell = new HashMap<>();
    private final Map<Integer, Double> labelsEndByCell = new HashMap<>();

    Cages(Cells cells) {
        this.cells = cells;
    }

    static Paint dashes(Figure cage) {
        Ink ink = Figures.ink(cage.stroke(), 1);
        return Paint.stroked(ink, cage.stroke().equals(Figure.INK) ? 1.7 : 2.6).dashed(List.of(5.0, 5.5));
    }

    List<Shape> draw(Figure cage) {
        int[] members = Figures.points(cage).stream()
                .mapToInt(cells::at)
                .filter(cell -> cell >= 0)
                .sorted()
                .toArray();
        if (members.length == 0) {
            return List.of();
        }
        double inset = INSET + NESTING * claimDepth(members);
        Form.Path outline = cells.outline(members, inset);
        Meaning meaning = Meaning.of("figure figure-cage");
        if (cage.text().isEmpty()) {
            return List.of(new Shape(outline, dashes(cage), Layer.CLUE, meaning));
        }
        Point corner = cells.centre(members[0]).moved(-CELL / 2.0, -CELL / 2.0);
        double size = Math.min(LABEL_SIZE, 140.0 / cage.text().length());
        double start = labelsEndByCell.getOrDefault(members[0], 5.0);
        double end = start + 0.6 * size * cage.text().length();
        labelsEndByCell.put(members[0], end + 8);
        Text label = Stamps.centred(cage.text(), corner.moved((start + end) / 2, 15), size, false);
        Form opened = opened(outline, corner.moved(inset, inset), Math.min(end + 3, CELL - inset) - inset, 30 - inset);
        return List.of(
                new Shape(opened, dashes(cage), Layer.CLUE, meaning),
                new Shape(
                        label,
                        Paint.filled(Figures.ink(cage.stroke(), 1)),
                        Layer.CLUE,
                        Meaning.of("figure cage-total")));
    }

    /** Returns the outermost depth that no earlier cage has taken in these cells. */
    private int claimDepth(int[] members) {
        int taken = Arrays.stream(members)
                .map(cell -> depthsByCell.getOrDefault(cell, 0))
                .reduce(0, (some, more) -> some | more);
        int depth = Math.min(Integer.numberOfTrailingZeros(~taken), DEEPEST);
        for (int cell : members) {
            depthsByCell.merge(cell, 1 << depth, (some, more) -> some | more);
        }
        return depth;
    }

    /** Cuts the top left corner out of an outline, where the label stands. The first loop starts at that corner. */
    private static Form opened(Form.Path outline, Point corner, double right, double down) {
        List<Segment> segments = new ArrayList<>(outline.segments());
        int close = IntStream.range(0, segments.size())
                .filter(index -> segments.get(index).verb() == 'Z')
                .findFirst()
                .orElseThrow();
        segments.set(0, new Segment('M', List.of(corner.moved(right, 0))));
        segments.set(close, new Segment('L', List.of(corner.moved(0, down))));
        return new Form.Path(segments);
    }
}
