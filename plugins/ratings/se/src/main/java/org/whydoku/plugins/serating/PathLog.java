package org.whydoku.plugins.serating;

import java.util.Arrays;
import java.util.Map;
import java.util.StringJoiner;
import org.whydoku.api.grid.Digits;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/**
 * The steps of one solve as two fields of its rating. {@code path} has a line for each step: its value, its name and its
 * results, such as {@code r1c2<>3 r1c4<>3}, parted by tabs. {@code nanos} has the time that each took, parted by spaces.
 */
final class PathLog {
    private final StringBuilder lines = new StringBuilder();
    private final StringJoiner nanos = new StringJoiner(" ");
    private long lastStep = System.nanoTime();

    void add(Move move, Shape shape) {
        lines.append(Tally.text(move.value)).append('\t').append(move.name);
        int[] candidates = move.placement >= 0 ? new int[] {move.placement} : move.removals.clone();
        Arrays.sort(candidates);
        for (int index = 0; index < candidates.length; index++) {
            lines.append(index == 0 ? '\t' : ' ')
                    .append(shape.geometry.cellName(shape.cell(candidates[index])))
                    .append(move.placement >= 0 ? "=" : "<>")
                    .append(Digits.symbol(shape.digit(candidates[index]) + 1));
        }
        lines.append('\n');
        long now = System.nanoTime();
        nanos.add(Long.toString(now - lastStep));
        lastStep = now;
    }

    void addTo(Map<String, Object> fields) {
        fields.put("path", lines.toString());
        fields.put("nanos", nanos.toString());
    }
}
