package org.whydoku.api.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A shape in the terms of SVG. The element around it must set {@link #INHERITED}.
 *
 * @param text plain text, which must be escaped; empty but for a text
 */
public record SvgElement(String tag, Map<String, String> attributes, String text) {
    /** The attributes that all shapes share. */
    public static final String INHERITED = "text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";

    /** Translates a shape. {@code colours} is usually a {@link Palette}'s {@code hex}. */
    public static SvgElement of(Shape shape, Function<Ink, String> colours) {
        Map<String, String> attributes = new LinkedHashMap<>();
        String tag = "path";
        String words = "";
        if (shape.form() instanceof Form.Path path) {
            attributes.put("d", path.data());
        } else if (shape.form() instanceof Form.Circle circle) {
            tag = "circle";
            attributes.put("cx", number(circle.x()));
            attributes.put("cy", number(circle.y()));
            attributes.put("r", number(circle.radius()));
        } else if (shape.form() instanceof Form.Text text) {
            tag = "text";
            words = text.text();
            attributes.put("x", number(text.x()));
            attributes.put("y", number(text.y()));
            attributes.put("font-size", number(text.size()));
            if (text.bold()) {
                attributes.put("font-weight", "600");
            }
        }
        addPaint(shape.paint(), colours, attributes);
        return new SvgElement(tag, Collections.unmodifiableMap(attributes), words);
    }

    /** Writes a length to a tenth of a unit. */
    public static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }

    private static void addPaint(Paint paint, Function<Ink, String> colours, Map<String, String> attributes) {
        Ink fill = paint.fill();
        Ink stroke = paint.stroke();
        attributes.put("fill", fill == null ? "none" : colours.apply(fill));
        if (stroke != null) {
            attributes.put("stroke", colours.apply(stroke));
            attributes.put("stroke-width", number(paint.width()));
        }
        if (!paint.dashes().isEmpty()) {
            attributes.put(
                    "stroke-dasharray",
                    paint.dashes().stream().map(SvgElement::number).collect(Collectors.joining(" ")));
        }
        if (paint.opacity() < 1) {
            attributes.put("opacity", Double.toString(Math.round(paint.opacity() * 100) / 100.0));
        }
    }
}
