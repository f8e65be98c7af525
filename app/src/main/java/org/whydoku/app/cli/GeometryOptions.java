package org.whydoku.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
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

    /** Returns the options as they are typed, the rules in one order; "" if there are none. */
    String text() {
        String named = rules.isEmpty() ? "" : " --rules " + String.join(",", new TreeSet<>(rules));
        return ((boxes == null ? "" : "--boxes " + boxes) + named).strip();
    }
}
