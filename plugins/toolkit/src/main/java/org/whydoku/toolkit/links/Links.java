package org.whydoku.toolkit.links;

/** Which strong links a {@link LinkGraph} has. Weak links join candidates of one digit, unless said otherwise. */
public enum Links {
    /** The two places of a digit in a house. */
    HOUSES(false, true, false, false),
    /** The two candidates of a cell. */
    CELLS(true, false, false, false),
    /** Cells, and larger almost locked sets. */
    SETS(true, false, false, true),
    /** Cells and houses, with weak links inside cells too. */
    PLAIN(true, true, false, false),
    /** As {@link #PLAIN}, and a house's places split into two groups. */
    GROUPED(true, true, true, false),
    /** As {@link #GROUPED}, and almost locked sets, also those with a tail. */
    ALL(true, true, true, true);

    final boolean cells;
    final boolean houses;
    final boolean groups;
    final boolean sets;

    Links(boolean cells, boolean houses, boolean groups, boolean sets) {
        this.cells = cells;
        this.houses = houses;
        this.groups = groups;
        this.sets = sets;
    }

    boolean isWeakInCells() {
        return cells && houses;
    }
}
