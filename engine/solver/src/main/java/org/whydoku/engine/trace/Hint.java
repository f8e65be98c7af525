package org.whydoku.engine.trace;

/**
 * A step that can be taken now.
 *
 * @param unlocks how many singles follow from it, one after another, beyond those that are there already
 * @param finishes whether only singles are left after it
 */
public record Hint(Step step, int unlocks, boolean finishes) {}
