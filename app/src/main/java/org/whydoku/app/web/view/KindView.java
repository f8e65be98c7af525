package org.whydoku.app.web.view;

import java.util.List;
import java.util.Locale;
import org.whydoku.api.constraint.ConstraintKind;

/** A kind of constraint, with all that an editor needs to draw one. Its {@code description} is its name. */
public record KindView(String id, String description, String rule, String placement, List<ParameterView> parameters) {
    /** It is free text if it has no choices. */
    public record ParameterView(String name, String label, boolean required, String example, List<String> choices) {}

    public static KindView of(ConstraintKind kind, Locale locale) {
        return new KindView(
                kind.id(),
                kind.name().in(locale),
                kind.rule().in(locale),
                kind.placement().id(),
                kind.parameters().stream()
                        .map(each -> new ParameterView(
                                each.name(),
                                each.label().in(locale),
                                each.isRequired(),
                                each.example(),
                                each.choices()))
                        .toList());
    }
}
