package org.whydoku.engine.io;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** A position as one word, to stand before its rating. */
public final class PuzzleText {
    private PuzzleText() {}

    /** Returns a character for each cell or, where that would lose candidates, one for each candidate. */
    public static String of(Position position) {
        return position.isSukaku() || position.hasRemovals() ? ofCandidates(position) : position.valuesText();
    }

    public static String ofCandidates(Position position) {
        Geometry geometry = position.geometry();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int digits = position.candidates(cell);
            for (int digit = 1; digit <= geometry.size(); digit++) {
                text.append(Digits.has(digits, digit) ? Digits.symbol(digit) : '.');
            }
        }
        return text.toString();
    }
}
