package org.whydoku.game;

import java.util.Arrays;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;

/** Clues that are still being entered, and so may clash. */
public final class Draft {
    private Draft() {}

    /** Reads a JSON position. Clues that clash become placed digits, since givens cannot clash. */
    public static Position read(JsonValue json, LoadedKinds kinds) {
        try {
            return PositionJson.read(json, kinds);
        } catch (InvalidPuzzleException refused) {
            return keepingClashes(refused.clashingClues().orElseThrow(() -> refused));
        }
    }

    /** Reads a JSON position for diagnosis. Clues that clash stay clues, as the candidates of a Sukaku. */
    public static Position asSet(JsonValue json, LoadedKinds kinds) {
        try {
            return PositionJson.read(json, kinds).puzzle();
        } catch (InvalidPuzzleException refused) {
            return refused.clashingClues().orElseThrow(() -> refused);
        }
    }

    private static Position keepingClashes(Position asSukaku) {
        Geometry geometry = asSukaku.geometry();
        Position.Builder builder = Position.builder(geometry);
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int clue = asSukaku.givenCandidates(cell);
            if (Digits.count(clue) == 1) {
                int digit = Digits.toArray(clue)[0];
                boolean clashes =
                        Arrays.stream(geometry.peers(cell)).anyMatch(peer -> asSukaku.givenCandidates(peer) == clue);
                builder.given(cell, clashes ? 0 : digit).place(cell, digit);
            }
        }
        return builder.build();
    }
}
