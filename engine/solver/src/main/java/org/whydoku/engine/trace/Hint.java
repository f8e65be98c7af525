package org.whydoku.engine.trace;

/**
 * A step that can be taken now.
 *
 * @param unlocks how many singles follow from it, one after another, beyond those that are there already
 * @param finishes whether only singles are left after it
 * @param finishesWithBasics whether the easy and medium techniques finish after it, as they do if it finishes
 */
public record Hint(Step step, int unlocks, boolean finishes, boolean finishesWithBasics) {
    public Hint(Step step, int unlocks, boolean finishes) {
        this(step, unlocks, finishes, finishes);
    }

    /** Returns the same measure for another telling of the step. */
    public Hint withStep(Step retold) {
        return new Hint(retold, unlocks, finishes, finishesWithBasics);
    }
}
