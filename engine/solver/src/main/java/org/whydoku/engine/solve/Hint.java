package org.whydoku.engine.solve;

import org.whydoku.engine.trace.Step;

/**
 * A step that can be taken now.
 *
 * @param unlocks how many more cells singles then fill than they would without it
 * @param finishes whether only singles are left after it
 */
public record Hint(Step step, int unlocks, boolean finishes) {}
