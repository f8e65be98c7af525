package org.whydoku.app.web.view;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.scene.Layer;
import org.whydoku.api.scene.Scene.Bounds;
import org.whydoku.engine.scene.GridLayout;
import org.whydoku.engine.scene.Slots;
import org.whydoku.engine.scene.Stamps;

/**
 * The empty grid as shapes, and the stamps that the page sets in its cells.
 *
 * @param digitLayer the layer of the stamps
 * @param rooms by how many candidates a cell has places for: all of them, and on large grids also fewer
 */
public record LayoutView(
        Bounds bounds,
        List<ShapeView> shapes,
        int digitLayer,
        Map<String, List<ShapeView>> stamps,
        Map<Integer, Room> rooms,
        RulesView rules) {
    /** Beyond this size, a fixed place for each digit leaves the candidates too small to read. */
    private static final int LARGEST_UNPACKED = 16;

    /** The places of a cell's candidates, and the stamps that fit them. */
    public record Room(Slots slots, Map<String, List<ShapeView>> stamps) {
        static Room of(Slots slots) {
            return new Room(slots, ShapeView.of(Stamps.forCandidates(slots)));
        }
    }

    static LayoutView of(Geometry geometry) {
        GridLayout grid = new GridLayout(geometry);
        Map<Integer, Room> rooms = new TreeMap<>(Map.of(geometry.size(), Room.of(grid.slots())));
        if (geometry.size() > LARGEST_UNPACKED) {
            List.of(9, LARGEST_UNPACKED).forEach(digits -> rooms.put(digits, Room.of(grid.slots(digits))));
        }
        return new LayoutView(
                grid.bounds(true),
                ShapeView.of(grid.shapes(true)),
                ShapeView.depth(Layer.DIGIT),
                ShapeView.of(Stamps.forCells()),
                rooms,
                RulesView.of(geometry, grid.constraints()));
    }
}
