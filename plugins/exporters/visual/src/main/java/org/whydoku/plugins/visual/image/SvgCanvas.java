package org.whydoku.plugins.visual.image;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.plugins.visual.draw.Palette;
import org.whydoku.toolkit.export.Captions;

/** Collects SVG elements. All text comes last, where the digits of a line share one element. */
public final class SvgCanvas implements Canvas {
    /** What the enclosing element must set. */
    public static final String INHERITED = "font-family=\"'Liberation Sans', Arial, Helvetica, sans-serif\""
            + " stroke-linecap=\"round\" stroke-linejoin=\"round\"";

    private record Row(StringBuilder places, StringBuilder letters) {}

    private final StringBuilder shapes = new StringBuilder();
    private final Map<Lettering, Map<String, Row>> digits = new LinkedHashMap<>();
    private final List<String> texts = new ArrayList<>();

    /** Makes any text safe in SVG and HTML, also within an attribute in double quotes. */
    public static String escape(String text) {
        return Captions.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    public static String viewBox(Rectangle2D box) {
        return "viewBox=\"" + number(box.getX()) + " " + number(box.getY()) + " " + number(box.getWidth()) + " "
                + number(box.getHeight()) + "\"";
    }

    @Override
    public void fill(Shape shape, int colour, double opacity) {
        open(shape).append(" fill=\"").append(Palette.hex(colour));
        shapes.append(opacity < 1 ? "\" opacity=\"" + opacity : "").append("\"/>");
    }

    @Override
    public void stroke(Shape shape, int colour, double width, boolean dashed) {
        open(shape).append(" fill=\"none\" stroke=\"").append(Palette.hex(colour));
        shapes.append("\" stroke-width=\"").append(number(width));
        float[] dashes = Canvas.dashes(width);
        shapes.append(dashed ? "\" stroke-dasharray=\"" + number(dashes[0]) + " " + number(dashes[1]) : "");
        shapes.append("\"/>");
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        if (text.length() == 1 && lettering.centred()) {
            Row row = digits.computeIfAbsent(lettering, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(number(y), unused -> new Row(new StringBuilder(), new StringBuilder()));
            row.places().append(row.places().length() == 0 ? "" : " ").append(number(x));
            row.letters().append(escape(text));
        } else {
            texts.add("<text x=\"" + number(x) + "\" y=\"" + number(y) + "\"" + style(lettering) + ">" + escape(text)
                    + "</text>");
        }
    }

    public String markup() {
        StringBuilder markup = new StringBuilder(shapes);
        digits.forEach((lettering, rows) -> {
            markup.append("<g").append(style(lettering)).append('>');
            rows.forEach((y, row) ->
                    markup.append("<text x=\"" + row.places() + "\" y=\"" + y + "\">" + row.letters() + "</text>"));
            markup.append("</g>");
        });
        return markup.append(String.join("", texts)).toString();
    }

    private StringBuilder open(Shape shape) {
        if (shape instanceof Ellipse2D circle) {
            return shapes.append("<circle cx=\"" + number(circle.getCenterX()) + "\" cy=\""
                    + number(circle.getCenterY()) + "\" r=\"" + number(circle.getWidth() / 2) + "\"");
        }
        shapes.append("<path d=\"");
        double[] points = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            // The segment types are numbered in this order.
            int type = path.currentSegment(points);
            shapes.append("MLQCZ".charAt(type));
            for (int index = 0; index < "22460".charAt(type) - '0'; index++) {
                shapes.append(index == 0 ? "" : " ").append(number(points[index]));
            }
        }
        return shapes.append('"');
    }

    private static String style(Lettering lettering) {
        return " font-size=\"" + number(lettering.size()) + "\" fill=\"" + Palette.hex(lettering.colour()) + "\""
                + (lettering.bold() ? " font-weight=\"bold\"" : "")
                + (lettering.centred() ? " text-anchor=\"middle\"" : "");
    }

    private static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }
}
