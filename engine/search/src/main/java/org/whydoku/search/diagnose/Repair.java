package org.whydoku.search.diagnose;

/**
 * A change to one cell after which the puzzle has exactly one solution.
 *
 * @param from the digit that is given there now, or 0
 * @param to the digit to give there, or 0 to drop the clue
 */
public record Repair(int cell, int from, int to) {}
