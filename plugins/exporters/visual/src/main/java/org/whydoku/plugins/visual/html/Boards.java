package org.whydoku.plugins.visual.html;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.export.Report;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Look;
import org.whydoku.api.scene.Scene;
import org.whydoku.api.scene.Scene.Bounds;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.scene.SvgElement;
import org.whydoku.plugins.visual.image.SvgCanvas;

/**
 * The drawings of one trace. The empty grid and each picture are defined once, as a group {@code ID-LAYER} for each layer
 * that they use. The script lays them into the live board, and print shows them in still ones.
 */
final class Boards {
    private final String grid;
    private final Inks inks;
    private final Bounds bounds;
    private final boolean large;
    private final Set<Shape> empty;
    private final Set<String> defined = new HashSet<>();
    private final StringBuilder definitions = new StringBuilder();
    /** For each cell, what it shows and since which place in the trace. */
    private final Map<Integer, Span> showing = new TreeMap<>();

    private final StringBuilder spans = new StringBuilder();
    private int places;

    private record Span(List<Shape> shapes, int from) {}

    Boards(Report report, String prefix, Inks inks) {
        this.inks = inks;
        grid = prefix + "-grid";
        Geometry geometry = report.start().geometry();
        Scene scene = report.scenes().of(Position.builder(geometry).build(), Look.PLAIN.withNumbers());
        bounds = scene.bounds();
        large = geometry.size() > 10;
        empty = new HashSet<>(scene.shapes());
        define(grid, scene.shapes());
    }

    /** Makes a scene the next place in the trace, and defines its picture. */
    void add(String id, Scene scene) {
        define(id, pictureOf(scene));
        Map<Integer, List<Shape>> byCell = digitsOf(scene).stream()
                .collect(Collectors.groupingBy(shape -> shape.meaning().cell(), TreeMap::new, Collectors.toList()));
        showing.keySet().forEach(cell -> byCell.putIfAbsent(cell, List.of()));
        byCell.forEach((cell, shapes) -> {
            Span span = showing.get(cell);
            if (span == null || !span.shapes().equals(shapes)) {
                close(span);
                showing.put(cell, new Span(shapes, places));
            }
        });
        places++;
    }

    void define(String id, List<Shape> shapes) {
        shapes.stream()
                .collect(Collectors.groupingBy(Shape::layer, TreeMap::new, Collectors.toList()))
                .forEach((layer, some) -> {
                    defined.add(id + "-" + name(layer));
                    definitions.append(
                            "<g id=\"" + id + "-" + name(layer) + "\">" + SvgCanvas.markup(some, inks) + "</g>\n");
                });
    }

    /** Returns every layer that was defined. */
    String definitions() {
        return "<svg class=\"layers\" aria-hidden=\"true\"><defs>" + definitions + "</defs></svg>\n";
    }

    /** Returns a board for print and for browsers without scripts. {@code id} names its picture, if it has one. */
    String still(Scene scene, String id, String label) {
        StringBuilder content = new StringBuilder();
        for (Layer layer : Layer.values()) {
            content.append(use(grid, layer)).append(use(id, layer));
            content.append(layer == Layer.DIGIT ? SvgCanvas.markup(digitsOf(scene), inks) : "");
        }
        return svg(large ? "still large" : "still", label, content.toString());
    }

    /** Returns a board with all that each cell ever shows, each with the span of places where it does. Call it last. */
    String live(String label) {
        showing.values().forEach(this::close);
        StringBuilder content = new StringBuilder();
        for (Layer layer : Layer.values()) {
            content.append(use(grid, layer)).append(layer == Layer.DIGIT ? spans : "");
            content.append("<g data-layer=\"" + name(layer) + (layer.lasts() ? "\" data-lasts></g>" : "\"></g>"));
        }
        return svg("live", label, content.toString());
    }

    /** Returns a list of samples, each with its label. */
    String key(String kind, List<KeyEntry> entries) {
        StringBuilder list = new StringBuilder();
        for (KeyEntry entry : entries) {
            list.append("<li data-key=\"" + SvgCanvas.escape(entry.id()) + "\"><svg aria-hidden=\"true\" ");
            list.append(SvgCanvas.viewBox(KeyEntry.SAMPLE) + " " + SvgElement.INHERITED + ">");
            list.append(SvgCanvas.markup(entry.sample(), inks) + "</svg>" + SvgCanvas.escape(entry.label()) + "</li>");
        }
        return entries.isEmpty() ? "" : "<ul class=\"" + kind + "\">" + list + "</ul>";
    }

    private List<Shape> pictureOf(Scene scene) {
        return scene.shapes().stream()
                .filter(shape -> shape.layer() != Layer.DIGIT && !empty.contains(shape))
                .toList();
    }

    private static List<Shape> digitsOf(Scene scene) {
        return scene.shapes().stream()
                .filter(shape -> shape.layer() == Layer.DIGIT)
                .toList();
    }

    private void close(@Nullable Span span) {
        if (span != null && !span.shapes().isEmpty()) {
            String kind = span.shapes().get(0).meaning().role();
            spans.append("<g class=\"" + kind + "\" data-span=\"" + span.from() + " " + places + "\">");
            spans.append(SvgCanvas.markup(span.shapes(), inks)).append("</g>");
        }
    }

    private String svg(String kind, String label, String content) {
        return "<svg class=\"" + kind + "\" role=\"img\" aria-label=\"" + SvgCanvas.escape(label) + "\" "
                + SvgCanvas.viewBox(bounds) + " " + SvgCanvas.INHERITED + ">" + content + "</svg>\n";
    }

    private String use(String id, Layer layer) {
        return defined.contains(id + "-" + name(layer)) ? "<use href=\"#" + id + "-" + name(layer) + "\"/>" : "";
    }

    private static String name(Layer layer) {
        return layer.name().toLowerCase(Locale.ROOT);
    }
}
