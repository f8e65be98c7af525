package org.whydoku.app.command.rate;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.rating.Rating;

/**
 * One step of the path behind an SE rating.
 *
 * @param value such as {@code 7.2}
 * @param results such as {@code r1c2=3}, or {@code r1c2<>3 r1c4<>3}
 */
record SerateStep(String value, String name, String results, long nanos) {

    /** Returns the steps of a rating that was asked for its path, and else none. */
    static List<SerateStep> pathOf(Rating rating) {
        String[] nanos = String.valueOf(rating.fields().get("nanos")).split(" ", -1);
        List<SerateStep> steps = new ArrayList<>();
        for (String line :
                rating.fields().getOrDefault("path", "").toString().lines().toList()) {
            String[] parts = line.split("\t", -1);
            steps.add(new SerateStep(parts[0], parts[1], parts[2], Long.parseLong(nanos[steps.size()])));
        }
        return steps;
    }

    /** Returns a name's capitals and numbers, such as {@code UR3}. */
    static String shortName(String name) {
        // Cell and contradiction chains would otherwise share their initials.
        return name.replace("Cell", "CE").replaceAll("[^A-Z0-9]", "");
    }
}
