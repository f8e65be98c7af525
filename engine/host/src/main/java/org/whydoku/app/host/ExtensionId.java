package org.whydoku.app.host;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.grid.Rules;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.strategy.Strategy;

/**
 * What an extension is called. No two loaded extensions share both parts.
 *
 * @param kind {@code technique}, {@code format}, {@code exporter}, {@code generator}, {@code scale} or {@code
 *     constraint}
 */
public record ExtensionId(String kind, String id) {
    public static final String FORM = "lower-case letters, digits and hyphens";

    private static final int LONGEST = 64;

    /** Returns whether a plugin or an extension may have this id, which is then safe as a file name. */
    public static boolean isWellFormed(String id) {
        boolean wellFormed = !id.isEmpty() && id.length() <= LONGEST && id.charAt(0) != '-';
        for (int index = 0; index < id.length(); index++) {
            char letter = id.charAt(index);
            wellFormed &= (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
        }
        return wellFormed;
    }

    /** Returns an id for each extension point that the object implements. */
    static List<ExtensionId> of(Object extension) throws BadPluginException {
        List<ExtensionId> ids = new ArrayList<>();
        if (extension instanceof Strategy strategy) {
            ids.add(checked("technique", strategy.technique().id()));
            if (strategy.technique().level() == null) {
                throw new BadPluginException("the " + ids.get(0) + " has no level", BadPluginException.ASK_AUTHOR);
            }
        }
        if (extension instanceof PuzzleFormat format) {
            ids.add(checked("format", format.id()));
        }
        if (extension instanceof Generator generator) {
            ids.add(checked("generator", generator.id()));
        }
        if (extension instanceof TraceExporter exporter) {
            ids.add(checked("exporter", exporter.id()));
        }
        if (extension instanceof RatingScale scale) {
            ids.add(checked("scale", scale.id()));
        }
        if (extension instanceof ConstraintKind kind) {
            ids.add(checked("constraint", kind.id()));
            if (Rules.known().contains(kind.id())) {
                throw new BadPluginException(
                        "the constraint id '" + kind.id() + "' is a variant rule", BadPluginException.ASK_AUTHOR);
            }
        }
        if (ids.isEmpty()) {
            throw new BadPluginException(
                    extension.getClass().getName() + " implements none of Whydoku's extension points",
                    "implement one, and do not relocate the API when shading");
        }
        return ids;
    }

    Class<?> extensionPoint() {
        return switch (kind) {
            case "technique" -> Strategy.class;
            case "format" -> PuzzleFormat.class;
            case "generator" -> Generator.class;
            case "exporter" -> TraceExporter.class;
            case "scale" -> RatingScale.class;
            default -> ConstraintKind.class;
        };
    }

    private static ExtensionId checked(String kind, @Nullable String id) throws BadPluginException {
        if (id == null || !isWellFormed(id)) {
            throw new BadPluginException(
                    "the " + kind + " id '" + id + "' is not " + FORM, BadPluginException.ASK_AUTHOR);
        }
        return new ExtensionId(kind, id);
    }

    @Override
    public String toString() {
        return kind + " '" + id + "'";
    }
}
