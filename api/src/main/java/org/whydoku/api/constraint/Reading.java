package org.whydoku.api.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Geometry;

/** Reads what a definition requires straight off a full grid, which is far quicker than making its diagrams. */
final class Reading {
    private final int[] digits;
    private boolean anyRequired;
    private boolean allMet = true;

    private Reading(int[] digits) {
        this.digits = digits;
    }

    /** Tries each choice of each parameter, and the example of each other that is required. */
    static Optional<Clue> firstTrueClue(ConstraintKind kind, Geometry grid, int[] digits, int[] cells) {
        List<Clue> clues = List.of(Clue.of(kind.id(), cells));
        for (Parameter parameter : kind.parameters()) {
            List<Clue> filled = new ArrayList<>();
            for (Clue clue : clues) {
                for (String value :
                        parameter.choices().isEmpty() ? List.of(parameter.example()) : parameter.choices()) {
                    filled.add(clue.with(parameter.name(), value));
                }
            }
            clues = filled;
        }
        return clues.stream().filter(clue -> isTrue(kind, clue, grid, digits)).findFirst();
    }

    void distinct(int[] cells) {
        int seen = 0;
        for (int cell : cells) {
            seen |= 1 << digits[cell];
        }
        note(Integer.bitCount(seen) == cells.length);
    }

    void require(int[] cells, Automaton automaton) {
        long state = automaton.start();
        for (int index = 0; index < cells.length && state != Automaton.REJECT; index++) {
            state = automaton.next(state, index, digits[cells[index]]);
        }
        note(state != Automaton.REJECT && automaton.accepts(state));
    }

    private void note(boolean met) {
        anyRequired = true;
        allMet &= met;
    }

    private static boolean isTrue(ConstraintKind kind, Clue clue, Geometry grid, int[] digits) {
        Reading reading = new Reading(digits);
        try {
            kind.define(
                    clue, new Definition(grid.withoutConstraints(), List.of(clue), kind.name(), kind.rule(), reading));
        } catch (IllegalArgumentException malformed) {
            return false;
        }
        return reading.anyRequired && reading.allMet;
    }
}
