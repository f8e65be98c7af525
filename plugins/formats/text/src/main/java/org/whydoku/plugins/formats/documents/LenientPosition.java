package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Geometry;

/** Whydoku's own position after another program or a person has been at it: "9" for 9, or a comma at the end. */
final class LenientPosition {
    private static final Set<String> NUMBERS = Set.of("version", "size");

    private LenientPosition() {}

    /** A data set may call its column "givens" too, but then it has none of a position's other keys. */
    static boolean isOne(Json json) {
        return json.get("givens").text().length() >= Geometry.MIN_SIZE * Geometry.MIN_SIZE
                && (json.keys().size() == 1
                        || Stream.of("version", "size", "values", "candidates", "givenCandidates", "constraints")
                                .anyMatch(json::has));
    }

    /** Returns the position as the host's codec wants it. */
    static String strict(Json json) {
        Map<String, @Nullable Object> position = new LinkedHashMap<>();
        json.members().forEach((key, value) -> {
            boolean number = NUMBERS.contains(key) && value.number() >= 0;
            position.put(key, number ? Integer.valueOf(value.number()) : plain(value));
        });
        return JsonWriter.write(position);
    }

    private static @Nullable Object plain(Json value) {
        if (value.isObject()) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            value.members().forEach((key, member) -> members.put(key, plain(member)));
            return members;
        }
        if (value.isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            value.items().forEach(item -> items.add(plain(item)));
            return items;
        }
        return value.oneOrMore().isEmpty() ? null : value.text();
    }
}
