package org.whydoku.plugins.pictures.read;

import java.util.NavigableSet;
import java.util.TreeSet;
import org.whydoku.api.grid.Geometry;

/** The clues of a grid, and how far the puzzle bears them out. */
final class Clues {
    final Geometry geometry;
    /** Each cell's clue, or 0. */
    final int[] digits;
    /** 0, 1, 2 for several, or negative if search gave up. */
    final long solutions;
    /** The only solution, or all 0. */
    final int[] solution;
    /** The cells whose likeliest reading gave way to the puzzle. */
    final NavigableSet<Integer> settled = new TreeSet<>();

    final NavigableSet<Integer> doubtful = new TreeSet<>();
    /** The cells whose colours mark them as the player's, in an app. */
    final NavigableSet<Integer> typed = new TreeSet<>();

    Clues(Geometry geometry, int[] digits, long solutions, int[] solution) {
        this.geometry = geometry;
        this.digits = digits;
        this.solutions = solutions;
        this.solution = solution;
    }

    boolean areSound() {
        return solutions == 1;
    }
}
