package org.whydoku.plugins.serating.chains;

import org.jspecify.annotations.Nullable;

/**
 * How the branches of a stage grow.
 *
 * @param value the stage's value in tenths, before length
 * @param dynamic whether off nodes leave the grid, so that new links appear and contradictions count
 * @param oneDigit whether cell links are ignored, and only contradictions count
 * @param nesting what a branch tries when it stalls
 */
record BranchRules(
        int value,
        boolean dynamic,
        boolean oneDigit,
        @Nullable Nesting nesting) {}
