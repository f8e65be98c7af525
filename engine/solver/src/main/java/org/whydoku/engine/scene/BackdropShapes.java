package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/** Turns the board of a step into that of one stage of its walk. */
final class BackdropShapes {
    static final String KEY = "settled";

    private static final String BLOT = "blot";
    private static final Point ORIGIN = new Point(0, 0);

    private BackdropShapes() {}

    /** Returns the candidates that are no longer on the board. */
    static BitSet hidden(Picture backdrop) {
        BitSet hidden = new BitSet();
        Arrays.stream(backdrop.eliminations()).forEach(hidden::set);
        Arrays.stream(backdrop.placements()).forEach(hidden::set);
        return hidden;
    }

    static List<Shape> of(GridLayout grid, Picture backdrop) {
        List<Shape> shapes = new ArrayList<>();
        Shape blot = new Shape(
                new Circle(0, 0, grid.slots().radius()), Paint.filled(Ink.PAPER), Layer.BACKDROP, Meaning.of(BLOT));
        hidden(backdrop).stream()
                .forEach(gone ->
                        shapes.add(Stamps.set(blot, grid.centre(gone), Candidate.cell(gone), Candidate.digit(gone))));
        for (int placed : backdrop.placements()) {
            int cell = Candidate.cell(placed);
            boolean supposed = backdrop.candidates().containsKey(placed);
            for (Shape part : settled(Stamps.symbol(Candidate.digit(placed)), supposed, 34)) {
                shapes.add(Stamps.set(part, grid.cells.centre(cell), cell, 0));
            }
        }
        return shapes;
    }

    /** A blot covers a candidate for a medium that cannot leave it out. */
    static boolean isBlot(Shape shape) {
        return shape.meaning().role().equals(BLOT);
    }

    /** Returns a digit that is placed only within the argument. */
    static List<Shape> settled(String symbol, boolean supposed, double radius) {
        Shape disc = supposed
                ? Markers.disc("assumed", radius)
                : new Shape(
                        new Circle(0, 0, radius),
                        Paint.filled(new Ink("on", 0.2)),
                        Layer.BACKDROP,
                        Meaning.of("settled-disc").keyed(KEY));
        return List.of(
                new Shape(disc.form(), disc.paint(), Layer.BACKDROP, disc.meaning()),
                new Shape(
                        Stamps.centred(symbol, ORIGIN, radius * 1.6, false),
                        Paint.filled(Ink.of("ink")),
                        Layer.BACKDROP,
                        Meaning.of(KEY)));
    }
}
