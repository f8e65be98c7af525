package org.whydoku.engine.catalogue;

import java.util.List;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.InvalidPuzzleException;

/** The diagrams that one puzzle may have, counted as they are made, so that too many are refused before the work is done. */
public final class Allotment {
    private static final int MAX_DIAGRAMS = 20_000;
    private static final long MAX_EDGES = 4_000_000;

    private long diagrams;
    private long edges;

    private Allotment() {}

    public static Allotment forClues(int count) {
        if (count > MAX_DIAGRAMS) {
            throw new InvalidPuzzleException("the puzzle passes the cap of " + MAX_DIAGRAMS + " constraints");
        }
        return new Allotment();
    }

    public void take(List<Diagram> made) {
        diagrams += made.size();
        edges += made.stream().mapToLong(Diagram::edgeCount).sum();
        if (diagrams > MAX_DIAGRAMS || edges > MAX_EDGES) {
            throw new InvalidPuzzleException("the constraints pass the cap of " + MAX_DIAGRAMS + " diagrams and "
                    + MAX_EDGES + " edges for one puzzle");
        }
    }
}
