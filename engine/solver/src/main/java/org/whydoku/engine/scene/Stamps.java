package org.whydoku.engine.scene;

import static org.whydoku.api.scene.Scene.CELL;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.scene.Form.Circle;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Shape;

/**
 * What a cell or a candidate looks like in each of its states, around the origin. The page gets these once and sets them
 * itself, so that a move on a 25x25 grid need not send ten thousand shapes.
 */
public final class Stamps {
    private static final Point ORIGIN = new Point(0, 0);
    /** Half the height of a digit, as a share of the font's size. */
    private static final double HALF_DIGIT = 0.36;

    private static final double VALUE_SIZE = 62;
    private static final double CANDIDATE_SIZE = 1.65;
    private static final List<String> PLAYERS_COLOURS = List.of("yellow", "blue", "green", "pink", "orange", "purple");

    private Stamps() {}

    /** Returns the stamps for a whole cell, by name. Their texts are empty, and stand for the digit. */
    public static Map<String, List<Shape>> forCells() {
        Map<String, List<Shape>> stamps = new LinkedHashMap<>();
        stamps.put("given", List.of(value("", true)));
        stamps.put("placed", List.of(value("", false)));
        stamps.put("clash", List.of(text("", ORIGIN, VALUE_SIZE, false, "bad", "value clash")));
        stamps.put("dead", dead());
        stamps.put("ground", List.of(tint(Ink.of("ink"), 0.04, "clue-ground")));
        return stamps;
    }

    /** Returns the stamps for a candidate in a slot, by name. */
    public static Map<String, List<Shape>> forCandidates(Slots slots) {
        double radius = slots.radius();
        double size = radius * CANDIDATE_SIZE;
        Circle ring = new Circle(0, 0, radius - 1);
        Map<String, List<Shape>> stamps = new LinkedHashMap<>();
        stamps.put("possible", List.of(candidate("", radius)));
        stamps.put("impossible", List.of(text("", ORIGIN, size * 0.6, false, "faint", "candidate impossible")));
        // The ring is hollow, and lets a colour on the candidate show.
        stamps.put(
                "singleton",
                List.of(
                        new Shape(ring, Paint.filled(Ink.of("good")).faded(0.1), Layer.DIGIT, Meaning.of("wash")),
                        new Shape(ring, Paint.stroked(Ink.of("good"), 1.5), Layer.DIGIT, Meaning.of("ring")),
                        text("", ORIGIN, size * 0.92, true, "good", "candidate singleton")));
        stamps.put("removed", Markers.candidate(Markers.REMOVED, "", radius));
        for (int colour = 1; colour <= PLAYERS_COLOURS.size(); colour++) {
            stamps.put("paint-" + colour, List.of(paintedCandidate(colour, radius)));
        }
        return stamps;
    }

    static Shape value(String symbol, boolean given) {
        return text(
                symbol, ORIGIN, VALUE_SIZE, given, given ? "ink" : "accent", given ? "value given" : "value placed");
    }

    static Shape candidate(String symbol, double radius) {
        return text(symbol, ORIGIN, radius * CANDIDATE_SIZE, false, "pencil", "candidate possible");
    }

    /** A cell with no candidate left. */
    static List<Shape> dead() {
        Paint cross = Paint.stroked(Ink.of("bad"), 7);
        return List.of(
                tint(Ink.of("bad"), 0.14, "dead-ground"),
                new Shape(Pen.cross(ORIGIN, 22), cross, Layer.DIGIT, Meaning.of("dead-cross")));
    }

    static Shape paintedCell(int colour) {
        return tint(playersInk(colour), 0.3, "painted paint-" + colour);
    }

    static Shape paintedCandidate(int colour, double radius) {
        Paint paint = Paint.filled(playersInk(colour)).faded(0.6);
        return new Shape(new Circle(0, 0, radius), paint, Layer.TIE, Meaning.of("painted paint-" + colour));
    }

    /** Returns text whose middle lies at a point. */
    static Shape text(String text, Point middle, double size, boolean bold, String tone, String role) {
        return new Shape(centred(text, middle, size, bold), Paint.filled(Ink.of(tone)), Layer.DIGIT, Meaning.of(role));
    }

    static Text centred(String text, Point middle, double size, boolean bold) {
        return new Text(text, middle.x(), middle.y() + HALF_DIGIT * size, size, bold);
    }

    /** Sets a stamp at the place of a candidate, or with digit 0 of a cell. */
    static Shape set(Shape stamp, Point place, int cell, int digit) {
        return stamp.moved(place.x(), place.y()).with(stamp.meaning().at(cell, digit));
    }

    static String symbol(int digit) {
        return String.valueOf(Digits.symbol(digit));
    }

    private static Shape tint(Ink ink, double opacity, String role) {
        return new Shape(
                Pen.square(ORIGIN, CELL / 2.0), Paint.filled(ink).faded(opacity), Layer.GROUND, Meaning.of(role));
    }

    private static Ink playersInk(int colour) {
        return Ink.of(PLAYERS_COLOURS.get(Math.floorMod(colour - 1, PLAYERS_COLOURS.size())));
    }
}
