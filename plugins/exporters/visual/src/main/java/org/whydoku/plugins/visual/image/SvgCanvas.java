package org.whydoku.plugins.visual.image;

import static org.whydoku.api.scene.SvgElement.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Paint;
import org.whydoku.api.scene.Scene.Bounds;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.scene.SvgElement;
import org.whydoku.plugins.visual.draw.Canvas;
import org.whydoku.plugins.visual.draw.Lettering;
import org.whydoku.toolkit.export.Captions;

/** Collects SVG elements. */
public final class SvgCanvas implements Canvas {
    /** What the enclosing element must set. */
    public static final String INHERITED =
            "font-family=\"'Liberation Sans', Arial, Helvetica, sans-serif\" " + SvgElement.INHERITED;

    private final Function<Ink, String> colours;
    private final StringBuilder out = new StringBuilder();

    SvgCanvas(Function<Ink, String> colours) {
        this.colours = colours;
    }

    /** Makes any text safe in SVG and HTML, also within an attribute in double quotes. */
    public static String escape(String text) {
        return Captions.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    public static String viewBox(Bounds bounds) {
        String side = number(bounds.side());
        return "viewBox=\"" + number(bounds.left()) + " " + number(bounds.top()) + " " + side + " " + side + "\"";
    }

    /** Returns the elements for some shapes. The many digits of a board share their attributes. */
    public static String markup(List<Shape> shapes, Function<Ink, String> colours) {
        StringBuilder markup = new StringBuilder();
        Map<Map<String, String>, StringBuilder> digitsByStyle = new LinkedHashMap<>();
        for (Shape shape : shapes) {
            SvgElement element = SvgElement.of(shape, colours);
            if (shape.layer() == Layer.DIGIT && shape.form() instanceof Text) {
                Map<String, String> style = new LinkedHashMap<>(element.attributes());
                String place = "<text x=\"" + style.remove("x") + "\" y=\"" + style.remove("y") + "\">";
                digitsByStyle
                        .computeIfAbsent(style, unused -> new StringBuilder())
                        .append(place + escape(element.text()) + "</text>");
            } else {
                flush(digitsByStyle, markup);
                markup.append('<').append(element.tag()).append(attributes(element.attributes()));
                markup.append(element.text().isEmpty() ? "/>" : ">" + escape(element.text()) + "</text>");
            }
        }
        flush(digitsByStyle, markup);
        return markup.toString();
    }

    @Override
    public void shapes(List<Shape> shapes, double x, double y, double scale) {
        out.append("<g transform=\"translate(" + number(x) + " " + number(y) + ") scale(" + (float) scale + ")\">");
        out.append(markup(shapes, colours)).append("</g>");
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        Text form = new Text(text, x, y, lettering.size(), lettering.bold());
        SvgElement element =
                SvgElement.of(new Shape(form, Paint.filled(lettering.ink()), Layer.CLUE, Meaning.of("")), colours);
        out.append("<text").append(attributes(element.attributes()));
        out.append(lettering.centred() ? ">" : " text-anchor=\"start\">")
                .append(escape(text))
                .append("</text>");
    }

    String content() {
        return out.toString();
    }

    private static void flush(Map<Map<String, String>, StringBuilder> digitsByStyle, StringBuilder markup) {
        digitsByStyle.forEach((style, digits) -> markup.append("<g" + attributes(style) + ">" + digits + "</g>"));
        digitsByStyle.clear();
    }

    private static String attributes(Map<String, String> attributes) {
        StringBuilder text = new StringBuilder();
        attributes.forEach((name, value) ->
                text.append(' ').append(name).append("=\"").append(value).append('"'));
        return text.toString();
    }
}
