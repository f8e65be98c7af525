package org.whydoku.engine.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whydoku.api.scene.Form.Point;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.text.Messages;

/** Says what the shapes on a board mean. It is made from the shapes, and so names nothing that is not there. */
final class Key {
    private static final Point ORIGIN = new Point(0, 0);
    private static final List<String> SIGNS = List.of(
            Markers.PLACED,
            Markers.REMOVED,
            BackdropShapes.KEY,
            NumberTags.KEY,
            HatchShapes.KEY,
            PictureShapes.SET,
            LinkShapes.GROUP,
            LinkShapes.STRONG,
            LinkShapes.WEAK);

    private Key() {}

    /** {@code legend} has the labels of the tones. */
    static List<KeyEntry> of(List<Shape> shapes, Map<String, String> legend, Messages words) {
        Map<String, Set<String>> kindsById = new HashMap<>();
        for (Shape shape : shapes) {
            kindsById
                    .computeIfAbsent(shape.meaning().key(), unused -> new HashSet<>())
                    .add(Stack.kind(shape));
        }
        Map<String, String> labels = new LinkedHashMap<>(legend);
        SIGNS.forEach(sign -> labels.putIfAbsent(sign, words.say("key." + sign)));
        List<KeyEntry> key = new ArrayList<>();
        labels.forEach((id, label) -> {
            Set<String> kinds = kindsById.get(id);
            if (kinds != null) {
                key.add(new KeyEntry(id, label, sample(id, kinds)));
            }
        });
        return key;
    }

    private static List<Shape> sample(String id, Set<String> kinds) {
        Point left = ORIGIN.moved(-19, 0);
        return switch (id) {
            case Markers.REMOVED -> List.of(Markers.disc(id, 15), Markers.strike(15));
            case HatchShapes.KEY -> List.of(HatchShapes.line(Pen.line(ORIGIN.moved(-16, 0), ORIGIN.moved(16, 0))));
            case BackdropShapes.KEY -> BackdropShapes.settled("5", false, 18);
            case NumberTags.KEY -> NumberTags.tag("1", 15);
            case PictureShapes.SET -> List.of(frame(PictureShapes.outline(3)));
            case LinkShapes.GROUP ->
                List.of(
                        Markers.disc("on", 11),
                        LinkShapes.group(List.of(ORIGIN), 13).get(0));
            case LinkShapes.STRONG, LinkShapes.WEAK ->
                LinkShapes.arrow(
                        new ArrowRouter.Route(left, ORIGIN, ORIGIN.moved(11, 0), ORIGIN.moved(20, 0)),
                        id.equals(LinkShapes.STRONG),
                        15);
            default -> tone(id, kinds);
        };
    }

    private static List<Shape> tone(String tone, Set<String> kinds) {
        List<Shape> sample = new ArrayList<>();
        boolean area = !kinds.equals(Set.of("disc"));
        if (area) {
            sample.add(PictureShapes.shade(Pen.square(ORIGIN, 18), tone));
            sample.add(frame(Markers.edge(tone, 2.6)));
        }
        if (kinds.contains("disc")) {
            sample.add(Markers.disc(tone, area ? 10.5 : 15));
        }
        return sample;
    }

    private static Shape frame(Paint paint) {
        return new Shape(Pen.square(ORIGIN, 18), paint, Layer.EDGE, Meaning.of("sample-edge"));
    }
}
