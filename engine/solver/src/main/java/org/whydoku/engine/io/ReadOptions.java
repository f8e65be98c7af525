package org.whydoku.engine.io;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;

/**
 * What the user says that the text cannot. A wrong value is an {@link IllegalArgumentException} with a message for
 * the user.
 *
 * @param from the id of a format, or null to detect it
 * @param boxes rows by columns as in "2x3", or "none"; null leaves it to the text
 * @param rules variant rules, added to those of the text
 * @param settings options that formats define, such as {@code alphabet}
 */
public record ReadOptions(
        @Nullable String from, @Nullable String boxes, List<String> rules, Map<String, String> settings) {
    public static final ReadOptions DETECT = new ReadOptions(null, null, List.of());

    public ReadOptions {
        rules = List.copyOf(rules);
        settings = Map.copyOf(settings);
        Geometry.builder(Geometry.MIN_SIZE).rules(rules);
        if (boxes != null && !boxes.matches("(?i)none|[1-9][0-9]?x[1-9][0-9]?")) {
            throw new IllegalArgumentException("boxes are rows x columns, such as 2x3, or none; not '" + boxes + "'");
        }
    }

    public ReadOptions(@Nullable String from, @Nullable String boxes, List<String> rules) {
        this(from, boxes, rules, Map.of());
    }

    /** Returns the described grid, which has no constraints yet, with these boxes and rules. */
    public Geometry applyTo(Geometry described) {
        if (boxes == null && rules.isEmpty()) {
            return described;
        }
        Geometry.Builder builder =
                Geometry.builder(described.size()).rules(described.rules()).rules(rules);
        if (described.hasRegions()) {
            int[] regions = new int[described.cellCount()];
            for (int cell = 0; cell < regions.length; cell++) {
                regions[cell] = described.region(cell);
            }
            builder.regions(regions);
        }
        if (boxes == null && described.boxHeight() > 0) {
            builder.boxes(described.boxHeight(), described.boxWidth());
        } else if (boxes == null || boxes.equalsIgnoreCase("none")) {
            builder.noBoxes();
        } else {
            int times = Math.max(boxes.indexOf('x'), boxes.indexOf('X'));
            builder.boxes(Integer.parseInt(boxes.substring(0, times)), Integer.parseInt(boxes.substring(times + 1)));
        }
        return builder.build();
    }
}
