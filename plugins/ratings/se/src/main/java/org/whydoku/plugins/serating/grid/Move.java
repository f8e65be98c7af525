package org.whydoku.plugins.serating.grid;

import java.util.function.Consumer;
import org.whydoku.api.strategy.StepBuilder;

/** One step of the scale: its value, what it changes, and how to explain it while the grid is still unchanged. */
public final class Move {
    private static final int[] NONE = {};

    /** The name that Sudoku Explainer has for the step. */
    public final String name;
    /** The value in tenths. */
    public final int value;
    /** The candidate that is placed, or -1. */
    public final int placement;

    public final int[] removals;

    private final Consumer<StepBuilder> reasons;

    private Move(String name, int value, int placement, int[] removals, Consumer<StepBuilder> reasons) {
        this.name = name;
        this.value = value;
        this.placement = placement;
        this.removals = removals;
        this.reasons = reasons;
    }

    public static Move placing(String name, int value, int candidate, Consumer<StepBuilder> reasons) {
        return new Move(name, value, candidate, NONE, reasons);
    }

    public static Move removing(String name, int value, int[] candidates, Consumer<StepBuilder> reasons) {
        return new Move(name, value, -1, candidates, reasons);
    }

    public void applyTo(Grid grid) {
        if (placement >= 0) {
            grid.place(placement);
        }
        for (int candidate : removals) {
            grid.remove(candidate);
        }
    }

    /** Gives the step its conclusions, its proof, its roles and its value. */
    public void explain(Shape shape, StepBuilder step) {
        if (placement >= 0) {
            step.place(shape.cell(placement), shape.digit(placement) + 1);
        }
        for (int candidate : removals) {
            step.eliminate(shape.cell(candidate), shape.digit(candidate) + 1);
        }
        reasons.accept(step);
        step.number("units", value / 10).number("tenths", value % 10);
    }
}
