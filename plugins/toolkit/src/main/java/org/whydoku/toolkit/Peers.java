package org.whydoku.toolkit;

import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;

/** The peers of each cell and the cells of each house, as sets. The sets are shared: read them, never change them. */
public final class Peers {
    private final Geometry geometry;
    private final CellSet[] peers;
    private final CellSet[] houses;
    private final CellSet grid;
    private final int[] overlaps;

    /** Indexes a geometry. A strategy calls {@link #on} instead. */
    public Peers(Geometry geometry) {
        this.geometry = geometry;
        peers = CellSet.array(geometry, geometry.cellCount());
        houses = CellSet.array(geometry, geometry.houseCount());
        grid = new CellSet(geometry);
        overlaps = new int[houses.length * houses.length];
        for (int cell = 0; cell < peers.length; cell++) {
            grid.add(cell);
            for (int index = 0; index < geometry.peerCount(cell); index++) {
                peers[cell].add(geometry.peer(cell, index));
            }
            for (int house : geometry.housesOf(cell)) {
                houses[house].add(cell);
                for (int other : geometry.housesOf(cell)) {
                    overlaps[house * houses.length + other] |= 1 << geometry.indexIn(house, cell);
                }
            }
        }
    }

    /** Returns the board's one index. */
    public static Peers on(Board board) {
        return board.shared(Peers.class, owner -> new Peers(owner.geometry()));
    }

    /** Returns the cells that see this one. */
    public CellSet of(int cell) {
        return peers[cell];
    }

    /** Returns the cells of a house. */
    public CellSet house(int house) {
        return houses[house];
    }

    /** Returns the {@link Board#positions} of a house that also lie in another. */
    public int overlap(int house, int other) {
        return overlaps[house * houses.length + other];
    }

    /** Returns every cell of the grid. */
    public CellSet grid() {
        return grid;
    }

    /** Keeps, in {@code seers}, the cells that see all of {@code cells}, and returns it. */
    public CellSet keepSeeing(CellSet seers, CellSet cells) {
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            seers.and(peers[cell]);
        }
        return seers;
    }

    /** Keeps, in {@code seers}, the cells that see all of a house's {@link Board#positions}, and returns it. */
    public CellSet keepSeeing(CellSet seers, int house, int positions) {
        for (int place : Bits.indexes(positions)) {
            seers.and(peers[geometry.cellAt(house, place)]);
        }
        return seers;
    }
}
