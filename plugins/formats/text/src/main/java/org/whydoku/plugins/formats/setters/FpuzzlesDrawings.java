package org.whydoku.plugins.formats.setters;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whydoku.api.constraint.Point;
import org.whydoku.plugins.formats.documents.Json;
import org.whydoku.plugins.formats.drawn.Colours;
import org.whydoku.plugins.formats.drawn.Paper;
import org.whydoku.plugins.formats.drawn.Sketch;
import org.whydoku.plugins.formats.drawn.Sketch.Form;

/** Reads what a setter drew by hand in f-puzzles, and the captions that hide among the cages. */
final class FpuzzlesDrawings {
    /** Add-ons draw their constraints for those who lack them, and flag the copy. */
    private static final List<String> COPY_FLAGS =
            List.of("fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver");

    private static final Pattern CAPTION = Pattern.compile("([a-zA-Z]+): (.*)", Pattern.DOTALL);

    private final Json json;
    private final List<Json> cells;
    private final Paper paper;

    FpuzzlesDrawings(Json json, List<Json> cells, Paper paper) {
        this.json = json;
        this.cells = cells;
        this.paper = paper;
    }

    Map<String, String> captions() {
        Map<String, String> captions = new HashMap<>();
        json.get("cage").items().forEach(cage -> addCaption(cage.get("value").text(), captions));
        return captions;
    }

    /** Adds a label such as "title: Spring" to the captions, and returns whether it is one. */
    static boolean addCaption(String label, Map<String, String> captions) {
        Matcher caption = CAPTION.matcher(label);
        if (caption.matches()) {
            captions.merge(caption.group(1), caption.group(2).strip(), (before, more) -> before + "\n" + more);
        }
        return caption.matches();
    }

    Sketch sketch() {
        Sketch sketch = new Sketch();
        for (Json line : drawn("line")) {
            String colour = Colours.ofLine(line.get("outlineC").text());
            line.get("lines").items().forEach(path -> sketch.add(new Sketch.Stroke(points(path), colour, false)));
        }
        drawn("circle").forEach(circle -> add(circle, Form.ROUND, sketch));
        drawn("rectangle")
                .forEach(shape -> add(
                        shape,
                        Math.round(shape.get("angle").decimal(0)) % 90 == 0 ? Form.SQUARE : Form.DIAMOND,
                        sketch));
        drawn("text").forEach(text -> add(text, Form.BARE, sketch));
        for (Json cage : drawn("cage")) {
            List<Integer> area =
                    points(cage.get("cells")).stream().map(paper::cellAt).toList();
            if (area.contains(-1)) {
                sketch.addOther();
            } else if (!area.isEmpty()
                    && !CAPTION.matcher(cage.get("value").text()).matches()) {
                sketch.addCage(area, cage.get("value").text(), false);
            }
        }
        for (int cell = 0; cell < cells.size(); cell++) {

            String colour = cells.get(cell).get("c").text();
            if (colour.length() > 2) {
                sketch.add(Sketch.Mark.ofShape(paper.centre(cell), Form.SQUARE, 1, Colours.name(colour)));
            }
        }
        return sketch;
    }

    private List<Json> drawn(String key) {
        boolean addOns =
                FpuzzlesKey.ALL.stream().anyMatch(known -> !known.extension().isEmpty() && json.has(known.key()));
        return json.get(key).items().stream()
                .filter(item -> !addOns
                        || COPY_FLAGS.stream().noneMatch(flag -> item.get(flag).isSet()))
                .toList();
    }

    private static void add(Json shape, Form form, Sketch sketch) {
        List<Point> around = points(shape.get("cells"));
        if (!around.isEmpty()) {

            sketch.add(new Sketch.Mark(
                    Paper.middle(around),
                    form,
                    shape.get("width").decimal(0),
                    shape.get("height").decimal(0),
                    Colours.name(shape.get("baseC").text()),
                    shape.get("value").text().strip(),
                    shape.get("angle").decimal(0)));
        }
    }

    private static List<Point> points(Json names) {
        return names.items().stream()
                .map(name -> FpuzzlesReader.place(name, "drawing"))
                .map(place -> new Point(place[1] + 0.5, place[0] + 0.5))
                .toList();
    }
}
