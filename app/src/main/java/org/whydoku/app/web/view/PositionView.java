package org.whydoku.app.web.view;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.PositionJson;

/** A position, both as the JSON that the host reads back and ready to be drawn. */
public record PositionView(@JsonRawValue String position, Grid grid, BoardView board) {
    /** The shape of the grid. {@code layout} is a {@link LayoutView}, and its id changes when it does. */
    public record Grid(
            int size,
            List<String> rules,
            List<HouseView> houses,
            @JsonRawValue String layout,
            String layoutId) {}

    /** A house; its place in the list is its index in a picture. */
    public record HouseView(String kind, int number, List<Integer> cells) {}

    public static PositionView of(Position position) {
        Geometry geometry = position.geometry();
        List<HouseView> houses = IntStream.range(0, geometry.houseCount())
                .mapToObj(geometry::house)
                .map(house -> new HouseView(
                        house.kind(),
                        house.number(),
                        Arrays.stream(house.cells()).boxed().toList()))
                .toList();
        WrittenLayout layout = WrittenLayout.of(geometry);
        return new PositionView(
                PositionJson.write(position),
                new Grid(geometry.size(), geometry.rules(), houses, layout.json(), layout.id()),
                BoardView.of(position));
    }
}
