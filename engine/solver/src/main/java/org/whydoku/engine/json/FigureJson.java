package org.whydoku.engine.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Point;

/** One shape of a constraint's drawing, as JSON. */
final class FigureJson {
    private FigureJson() {}

    static void write(Figure figure, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("form", figure.form());
        out.writeArrayFieldStart("points");
        for (Point point : figure.points()) {
            out.writeNumber(rounded(point.x()));
            out.writeNumber(rounded(point.y()));
        }
        out.writeEndArray();
        out.writeFieldName("size");
        out.writeNumber(rounded(figure.size()));
        out.writeStringField("stroke", figure.stroke());
        out.writeStringField("fill", figure.fill());
        if (!figure.text().isEmpty()) {
            out.writeStringField("text", figure.text());
        }
        if (figure.isOver()) {
            out.writeBooleanField("over", true);
        }
        out.writeEndObject();
    }

    static Figure read(JsonValue object) {
        List<JsonValue> coordinates = object.get("points").items();
        if (coordinates.size() % 2 != 0) {
            throw object.get("points").wrong("must be pairs of x and y");
        }
        List<Point> points = new ArrayList<>();
        for (int index = 1; index < coordinates.size(); index += 2) {
            points.add(new Point(
                    coordinates.get(index - 1).decimal(), coordinates.get(index).decimal()));
        }
        String form = object.get("form").text();
        double size = object.get("size").decimal();
        String stroke = object.get("stroke").textOr(Figure.NONE);
        String fill = object.get("fill").textOr(Figure.NONE);
        String text = object.get("text").textOr("");
        boolean over = object.get("over").isTrue();
        try {
            Figure figure = Figure.of(form, points, size, stroke, fill, text);
            return over ? figure.over() : figure;
        } catch (IllegalArgumentException misplaced) {
            throw object.wrong(String.valueOf(misplaced.getMessage()));
        }
    }

    private static String rounded(double length) {
        return BigDecimal.valueOf(Math.round(length * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }
}
