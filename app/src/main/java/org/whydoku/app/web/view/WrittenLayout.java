package org.whydoku.app.web.view;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.whydoku.api.grid.Geometry;

/** A {@link LayoutView} as JSON. Every move sends one, so those of the latest grids are kept. */
record WrittenLayout(String json, String id) {
    private static final int MOST_KEPT = 32;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<Geometry, WrittenLayout> KEPT = new ConcurrentHashMap<>();

    static WrittenLayout of(Geometry geometry) {
        // Equal geometries may still draw and word their constraints differently.
        if (geometry.hasConstraints()) {
            return write(geometry);
        }
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(geometry, WrittenLayout::write);
    }

    private static WrittenLayout write(Geometry geometry) {
        try {
            String json = JSON.writeValueAsString(LayoutView.of(geometry));
            return new WrittenLayout(
                    json,
                    UUID.nameUUIDFromBytes(json.getBytes(StandardCharsets.UTF_8))
                            .toString());
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
