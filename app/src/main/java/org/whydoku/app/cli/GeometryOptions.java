package org.whydoku.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give a grid its boxes and rules, as a mixin for reading and for generating. */
public final class GeometryOptions {
    @Option(names = "--boxes", paramLabel = "HxW", description = "Rows x columns of a box, or none.")
    private @Nullable String boxes;

    @Option(
            names = "--rules",
            split = ",",
            paramLabel = "RULE",
            description = "Variant rules: diagonal, windoku, disjoint, antiknight, antiking.")
    private List<String> rules = new ArrayList<>();

    public @Nullable String boxes() {
        return boxes;
    }

    public List<String> rules() {
        return rules;
    }
}
