package org.whydoku.api.scene;

import java.util.Map;

/**
 * What a player has written on the board. Where the candidates are drawn too, corner marks become a tag on the cell and
 * centre marks are left out.
 *
 * @param colours from 1 to 6, for each {@link org.whydoku.api.grid.Candidate}; digit 0 stands for the whole cell
 * @param corners the {@link org.whydoku.api.grid.Digits} in the corners of each cell
 * @param centres the digits in the middle of each cell
 */
public record Marks(Map<Integer, Integer> colours, Map<Integer, Integer> corners, Map<Integer, Integer> centres) {
    /** A clean board. */
    public static final Marks NONE = new Marks(Map.of(), Map.of(), Map.of());

    /** Keeps copies of the maps. */
    public Marks {
        colours = Map.copyOf(colours);
        corners = Map.copyOf(corners);
        centres = Map.copyOf(centres);
    }
}
