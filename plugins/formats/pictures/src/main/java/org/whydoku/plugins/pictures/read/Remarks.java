package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.whydoku.api.grid.Geometry;

/** The warnings about one grid, and the cells that they ask the user to check. */
public final class Remarks {
    private final Geometry geometry;
    private final List<String> warnings = new ArrayList<>();
    private final NavigableSet<Integer> doubtful = new TreeSet<>();

    Remarks(Geometry geometry) {
        this.geometry = geometry;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Returns the names of the cells to check, with spaces between. */
    public String doubtfulCells() {
        return doubtful.stream().map(geometry::cellName).collect(Collectors.joining(" "));
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    /** Warns if there are any such cells. Their names stand in place of {@code {}}. */
    void doubt(Collection<Integer> cells, String warning) {
        if (!cells.isEmpty()) {
            doubtful.addAll(cells);
            warn(warning.replace(
                    "{}", cells.stream().sorted().map(geometry::cellName).collect(Collectors.joining(", "))));
        }
    }
}
