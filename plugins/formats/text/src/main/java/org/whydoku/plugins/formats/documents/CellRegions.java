package org.whydoku.plugins.formats.documents;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.formats.common.Layouts;

/** The jigsaw of a tree whose cells each name their region. */
final class CellRegions {
    private static final List<String> KEYS = List.of("region", "box", "block");

    private CellRegions() {}

    /** Returns a label for each cell, or "" if the cells name the usual boxes or nothing that could be regions. */
    static String of(List<Json> cells) {
        List<String> names =
                cells.stream().map(cell -> TreeGrid.member(cell, KEYS).text()).toList();
        List<String> distinct = names.stream().distinct().toList();
        int size = distinct.size();
        if (size < Geometry.MIN_SIZE || size * size != names.size()) {
            return "";
        }
        int[] blocks = names.stream().mapToInt(distinct::indexOf).toArray();
        boolean usual =
                IntStream.range(0, blocks.length).allMatch(cell -> blocks[cell] == Layouts.usualBlock(cell, size));
        return usual
                ? ""
                : IntStream.of(blocks)
                        .mapToObj(block -> Character.toString('A' + block))
                        .collect(Collectors.joining());
    }
}
