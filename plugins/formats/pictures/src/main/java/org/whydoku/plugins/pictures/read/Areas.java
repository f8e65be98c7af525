package org.whydoku.plugins.pictures.read;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cells that are joined into areas, border by border. Each area is labelled with its first cell. */
final class Areas {
    private final int[] labels;

    Areas(int cellCount) {
        labels = IntStream.range(0, cellCount).toArray();
    }

    void join(Border border) {
        int kept = Math.min(labels[border.first()], labels[border.second()]);
        int dropped = Math.max(labels[border.first()], labels[border.second()]);
        Arrays.setAll(labels, cell -> labels[cell] == dropped ? kept : labels[cell]);
    }

    /** Returns the cells of the area that this one is in, in reading order. */
    int[] around(int cell) {
        return IntStream.range(0, labels.length)
                .filter(other -> labels[other] == labels[cell])
                .toArray();
    }

    List<int[]> all() {
        return Arrays.stream(labels).distinct().mapToObj(this::around).toList();
    }

    /** Returns each cell's area, counted from 0. */
    int[] numbers() {
        List<Integer> firsts = Arrays.stream(labels).distinct().boxed().toList();
        return Arrays.stream(labels).map(firsts::indexOf).toArray();
    }
}
