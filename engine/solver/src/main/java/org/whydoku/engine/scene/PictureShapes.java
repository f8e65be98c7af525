package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Form;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** Turns the pictures of one step, the whole and each of its moves, into shapes. */
final class PictureShapes {
    static final String SET = "set";

    /** All the links of a larger net at once would hide it. */
    private static final int MOST_ARROWS = 30;
    /** So would fewer that crowd into some cells. A chain has at most two for each. */
    private static final double MOST_ARROWS_A_CELL = 2.5;

    private static final int FEW_ARROWS = 12;

    private static final Set<String> PASSING_TONES = Set.of("on", "off", "conflict");

    private final GridLayout grid;
    private final Position position;
    private final Picture whole;
    private final ArrowRouter router;
    private final double radius;

    PictureShapes(GridLayout grid, Position position, Picture whole) {
        this.grid = grid;
        this.position = position;
        this.whole = whole;
        router = new ArrowRouter(grid, position, whole);
        radius = grid.slots().radius();
    }

    static boolean isTangled(Picture picture) {
        int arrows = picture.arrows().size();
        long cells = picture.arrows().stream()
                .flatMapToInt(arrow -> IntStream.concat(Arrays.stream(arrow.from()), Arrays.stream(arrow.to())))
                .map(Candidate::cell)
                .distinct()
                .count();
        return arrows > MOST_ARROWS || (arrows > FEW_ARROWS && arrows > MOST_ARROWS_A_CELL * cells);
    }

    /** Returns the whole picture, or only its {@code landmarks}: its roles, assumptions and conclusions. */
    List<Shape> whole(boolean landmarks) {
        List<Shape> shapes = pattern(whole, tone -> !landmarks || !PASSING_TONES.contains(tone));
        if (!landmarks) {
            links(whole.arrows(), shapes);
            shapes.addAll(new NumberTags(grid, this::isPossible).of(whole.numbers()));
        }
        conclusions(whole, shapes);
        if (shapes.stream().anyMatch(shape -> shape.meaning().digit() != 0)) {
            shapes.add(veil());
        }
        return Stack.flatten(shapes);
    }

    /**
     * Returns what a move adds to a board from which some candidates are {@code hidden}. The last one also draws the
     * conclusions of the whole step.
     */
    List<Shape> move(Picture move, BitSet hidden, boolean last) {
        List<Shape> shapes = pattern(move, tone -> true);
        shapes.removeIf(shape -> shape.layer() == Layer.MARKER
                && hidden.get(
                        Candidate.of(shape.meaning().cell(), shape.meaning().digit())));
        links(
                move.arrows().stream()
                        .filter(arrow -> !Arrays.stream(arrow.isStrong() ? arrow.from() : arrow.to())
                                .allMatch(hidden::get))
                        .toList(),
                shapes);
        conclusions(last ? whole : move, shapes);
        shapes.add(veil());
        for (int candidate : move.candidates().keySet()) {
            Shape ring = new Shape(
                    new Circle(0, 0, radius + 2.5),
                    Paint.stroked(Ink.of("ink"), 2.2),
                    Layer.SPOTLIGHT,
                    Meaning.of("latest"));
            if (!hidden.get(candidate) && isInOpenCell(candidate)) {
                shapes.add(set(ring, candidate));
            }
        }
        return Stack.flatten(shapes);
    }

    static Shape shade(Form area, String tone) {
        return new Shape(
                area,
                Paint.filled(new Ink(tone, 0.27)),
                Layer.SHADE,
                Meaning.of("shade tone-" + tone).keyed(tone));
    }

    private List<Shape> pattern(Picture picture, Predicate<String> drawn) {
        List<Shape> shapes = new ArrayList<>();
        List<String> houseTones = picture.houses().values().stream().distinct().toList();
        picture.houses().forEach((house, tone) -> {
            if (drawn.test(tone)) {
                // Where the houses of two roles run side by side, so do their edges.
                house(grid.geometry.house(house).cells(), tone, 5.5 + 3.5 * (houseTones.indexOf(tone) % 2), shapes);
            }
        });
        shades(picture, drawn, shapes);
        picture.constraints().forEach((index, tone) -> {
            if (drawn.test(tone)) {
                shapes.addAll(grid.constraints().lit(index, tone));
            }
        });
        outlines(picture, shapes);
        picture.hatches().forEach(hatch -> shapes.addAll(HatchShapes.of(grid, hatch)));
        picture.candidates().forEach((candidate, tone) -> {
            if (drawn.test(tone) && isInOpenCell(candidate)) {
                marker(candidate, tone, shapes);
            }
        });
        return shapes;
    }

    private void house(int[] cells, String tone, double inset, List<Shape> shapes) {
        Paint wash = Paint.filled(Ink.of(tone)).faded(0.14);
        shapes.add(new Shape(
                grid.cells.outline(cells, 0),
                wash,
                Layer.SHADE,
                Meaning.of("house tone-" + tone).keyed(tone)));
        shapes.add(new Shape(
                grid.cells.outline(cells, inset), Markers.edge(tone, 3), Layer.EDGE, Meaning.of("house-edge")));
    }

    private void shades(Picture picture, Predicate<String> drawn, List<Shape> shapes) {
        BitSet outlined = new BitSet();
        picture.outlines().forEach(cells -> Arrays.stream(cells).forEach(outlined::set));
        Map<String, BitSet> edged = new LinkedHashMap<>();
        picture.cells().forEach((cell, tone) -> {
            if (drawn.test(tone)) {
                Shape shade = shade(grid.cells.outline(new int[] {cell}, 0), tone);
                shapes.add(shade.with(shade.meaning().at(cell, 0)));
                edged.computeIfAbsent(tone, unused -> new BitSet()).set(cell, !outlined.get(cell));
            }
        });
        edged.forEach((tone, cells) -> shapes.add(new Shape(
                grid.cells.outline(cells.stream().toArray(), 4),
                Markers.edge(tone, 2.2),
                Layer.EDGE,
                Meaning.of("shade-edge"))));
    }

    private void outlines(Picture picture, List<Shape> shapes) {
        List<int[]> outlines = picture.outlines();
        for (int index = 0; index < outlines.size(); index++) {
            int[] cells = outlines.get(index);
            String shaded = picture.cells().get(cells[0]);
            Paint edge = shaded == null ? outline(3) : Markers.edge(shaded, 3);
            Meaning meaning = Meaning.of("outline").keyed(shaded == null ? SET : "");
            shapes.add(new Shape(grid.cells.outline(cells, 4 + 3 * (index % 2)), edge, Layer.OUTLINE, meaning));
        }
    }

    /** Returns the line around a set that has no role of its own. */
    static Paint outline(double width) {
        return Paint.stroked(new Ink("purple", 0.85), width);
    }

    /** A filled cell shows no candidates, and a marker there would lie on its digit. */
    private boolean isInOpenCell(int candidate) {
        return position.value(Candidate.cell(candidate)) == 0;
    }

    boolean isPossible(int candidate) {
        return Digits.has(position.candidates(Candidate.cell(candidate)), Candidate.digit(candidate));
    }

    private void links(List<Picture.Arrow> arrows, List<Shape> shapes) {
        for (Picture.Arrow arrow : arrows) {
            for (int[] node : List.of(arrow.from(), arrow.to())) {
                if (node.length > 1) {
                    shapes.addAll(LinkShapes.group(
                            Arrays.stream(node).mapToObj(grid::centre).toList(), radius));
                }
            }
            router.route(arrow).ifPresent(route -> shapes.addAll(LinkShapes.arrow(route, arrow.isStrong(), radius)));
        }
    }

    private void conclusions(Picture picture, List<Shape> shapes) {
        for (int candidate : picture.eliminations()) {
            marker(candidate, Markers.REMOVED, shapes);
        }
        for (int candidate : picture.placements()) {
            if (whole.shows(candidate)) {
                marker(candidate, Markers.PLACED, shapes);
            } else {
                int cell = Candidate.cell(candidate);
                shapes.removeIf(shape ->
                        shape.layer() == Layer.MARKER && shape.meaning().cell() == cell);
                for (Shape part : Markers.candidate(Markers.PLACED, Stamps.symbol(Candidate.digit(candidate)), 38)) {
                    shapes.add(Stamps.set(part, grid.cells.centre(cell), cell, 0));
                }
            }
        }
    }

    private void marker(int candidate, String tone, List<Shape> shapes) {
        for (Shape part : Markers.candidate(tone, Stamps.symbol(Candidate.digit(candidate)), radius)) {
            shapes.add(set(part, candidate));
        }
    }

    private Shape set(Shape stamp, int candidate) {
        return Stamps.set(stamp, grid.centre(candidate), Candidate.cell(candidate), Candidate.digit(candidate));
    }

    private Shape veil() {
        return new Shape(grid.whole(), Paint.filled(Ink.PAPER).faded(0.25), Layer.VEIL, Meaning.of("veil"));
    }
}
