package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists of cells in the order of a line. */
public final class Paths {
    private Paths() {}

    public static List<Integer> reversed(List<Integer> path) {
        List<Integer> reversed = new ArrayList<>(path);
        Collections.reverse(reversed);
        return reversed;
    }

    /** Returns the one or two parts of a path that lead away from a cell on it. */
    static List<List<Integer>> from(int cell, List<Integer> path) {
        int at = path.indexOf(cell);
        return Stream.of(path.subList(at, path.size()), reversed(path.subList(0, at + 1)))
                .filter(part -> part.size() > 1)
                .toList();
    }

    /** Joins paths wherever exactly two end in a cell that is no stop: programs draw one line in several strokes. */
    public static List<List<Integer>> joined(List<List<Integer>> strokes, Set<Integer> stops) {
        List<List<Integer>> paths = new ArrayList<>(new LinkedHashSet<>(strokes));
        Map<Integer, Integer> ends = new TreeMap<>();
        paths.forEach(path -> Stream.of(path.get(0), last(path)).forEach(end -> ends.merge(end, 1, Integer::sum)));
        ends.forEach((cell, count) -> {
            List<List<Integer>> meeting = paths.stream()
                    .filter(path -> path.get(0).equals(cell) || last(path) == cell)
                    .toList();
            if (count == 2 && meeting.size() == 2 && !stops.contains(cell)) {
                List<Integer> before = last(meeting.get(0)) == cell ? meeting.get(0) : reversed(meeting.get(0));
                List<Integer> after = meeting.get(1).get(0).equals(cell) ? meeting.get(1) : reversed(meeting.get(1));
                paths.remove(meeting.get(1));
                paths.set(
                        paths.indexOf(meeting.get(0)),
                        Stream.concat(before.stream(), after.stream().skip(1)).toList());
            }
        });
        return paths;
    }

    private static int last(List<Integer> path) {
        return path.get(path.size() - 1);
    }
}
