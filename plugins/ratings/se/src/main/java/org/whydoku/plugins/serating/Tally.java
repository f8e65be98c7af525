package org.whydoku.plugins.serating;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.rating.Rating;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Turns the moves of one solve into its ER, EP and ED. Values are in tenths. */
final class Tally {
    private static final int UNFINISHED = 200;
    private static final String PEARL = "pearl";
    private static final String DIAMOND = "diamond";

    private final String stop;
    private final int max;
    private final @Nullable PathLog path;
    private final Map<Stage, Integer> uses = new EnumMap<>(Stage.class);
    private @Nullable Stage hardest;
    private int highest;
    private int pearl;
    private int diamond;
    private int placements;

    Tally(Map<String, String> options) {
        stop = options.getOrDefault("stop", "");
        if (!stop.isEmpty() && !stop.equals(PEARL) && !stop.equals(DIAMOND)) {
            throw new IllegalArgumentException("the option stop must be pearl or diamond, not '" + stop + "'");
        }
        path = Boolean.parseBoolean(options.get("path")) ? new PathLog() : null;
        max = tenthsUpTo(options.get("max"));
    }

    int placements() {
        return placements;
    }

    /** Returns the value above which a step ends the solve early. */
    int highestAllowed() {
        int limit = stop.equals(PEARL) ? pearl : stop.equals(DIAMOND) ? diamond : 0;
        return limit == 0 ? max : Math.min(limit, max);
    }

    void record(Stage stage, Move move, Shape shape) {
        uses.merge(stage, 1, Integer::sum);
        if (move.value > highest) {
            highest = move.value;
            hardest = stage;
        }
        if (diamond == 0) {
            diamond = highest;
        }
        if (move.placement >= 0 && placements++ == 0) {
            pearl = highest;
        }
        if (path != null) {
            path.add(move, shape);
        }
    }

    Rating finished() {
        return rating(highest, hardest == null ? "" : hardest.id());
    }

    Rating unfinished() {
        return rating(UNFINISHED, "");
    }

    private Rating rating(int overall, String technique) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("er", overall / 10.0);
        fields.put("ep", pearl / 10.0);
        fields.put("ed", diamond / 10.0);
        fields.put("hardest", technique);
        if (path != null) {
            path.addTo(fields);
        }
        Map<String, Integer> byId = new LinkedHashMap<>();
        uses.forEach((stage, count) -> byId.put(stage.id(), count));
        return new Rating(
                overall / 10.0, "ED=" + text(overall) + "/" + text(pearl) + "/" + text(diamond), fields, byId);
    }

    private static int tenthsUpTo(@Nullable String rating) {
        try {
            double tenths = rating == null ? UNFINISHED : Math.floor(Double.parseDouble(rating) * 10 + 1e-6);
            return tenths < UNFINISHED ? (int) tenths : Integer.MAX_VALUE;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("the option max must be a number, not '" + rating + "'", e);
        }
    }

    static String text(int tenths) {
        return tenths / 10 + "." + tenths % 10;
    }
}
