package org.whydoku.plugins.formats.common;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** For formats that list the candidates that are gone, and not those that are left. */
public final class Removals {
    private Removals() {}

    /** Returns the digits that an empty cell lacks although no peer holds them, whether by clue or by deduction. */
    public static int of(Position position, int cell) {
        if (position.value(cell) != 0) {
            return 0;
        }
        Geometry geometry = position.geometry();
        int removed = Digits.all(geometry.size()) & ~position.candidates(cell);
        for (int index = 0; index < geometry.peerCount(cell); index++) {
            int held = position.value(geometry.peer(cell, index));
            removed &= held == 0 ? removed : ~Digits.of(held);
        }
        return removed;
    }
}
