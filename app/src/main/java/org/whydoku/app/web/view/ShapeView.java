package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.scene.Form.Text;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Meaning;
import org.whydoku.api.scene.Palette;
import org.whydoku.api.scene.Scene.KeyEntry;
import org.whydoku.api.scene.Shape;
import org.whydoku.api.scene.SvgElement;

/**
 * A shape as an element of SVG, with its colours for the light and the dark theme.
 *
 * @param layer higher ones are painted later
 * @param passing whether a walk shows it only while its own move is the latest
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ShapeView(
        String tag,
        Map<String, Object> attributes,
        @Nullable String text,
        int layer,
        @Nullable Boolean passing,
        @Nullable String key,
        @Nullable Integer cell,
        @Nullable Integer digit,
        @Nullable Integer constraint) {

    /** A line of a picture's key. */
    public record KeyView(String id, String label, List<ShapeView> sample) {
        static List<KeyView> of(List<KeyEntry> key) {
            return key.stream()
                    .map(entry -> new KeyView(entry.id(), entry.label(), ShapeView.of(entry.sample())))
                    .toList();
        }
    }

    public static List<ShapeView> of(List<Shape> shapes) {
        return shapes.stream().map(ShapeView::of).toList();
    }

    static Map<String, List<ShapeView>> of(Map<String, List<Shape>> stamps) {
        Map<String, List<ShapeView>> views = new LinkedHashMap<>();
        stamps.forEach((name, shapes) -> views.put(name, of(shapes)));
        return views;
    }

    @SuppressWarnings("EnumOrdinal") // Only the order counts, and only within one answer.
    static int depth(Layer layer) {
        return layer.ordinal();
    }

    private static ShapeView of(Shape shape) {
        SvgElement element = SvgElement.of(shape, ShapeView::themed);
        Meaning meaning = shape.meaning();
        Map<String, Object> attributes = new LinkedHashMap<>(element.attributes());
        attributes.put("class", meaning.role());
        return new ShapeView(
                element.tag(),
                attributes,
                shape.form() instanceof Text ? element.text() : null,
                depth(shape.layer()),
                shape.layer().lasts() ? null : true,
                meaning.key().isEmpty() ? null : meaning.key(),
                meaning.cell() < 0 ? null : meaning.cell(),
                meaning.digit() == 0 ? null : meaning.digit(),
                meaning.constraint() < 0 ? null : meaning.constraint());
    }

    private static String themed(Ink ink) {
        return "light-dark(" + Palette.LIGHT.hex(ink) + "," + Palette.DARK.hex(ink) + ")";
    }
}
