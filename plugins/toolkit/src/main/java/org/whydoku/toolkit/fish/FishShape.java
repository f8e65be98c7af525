package org.whydoku.toolkit.fish;

/** Which houses a fish is made of. Boxes, regions and the houses of variants all count as blocks. */
public enum FishShape {
    /** Rows against columns. */
    BASIC,
    /** Rows and blocks against columns and blocks, with at least one block. */
    FRANKEN,
    /** Any other mix of houses. */
    MUTANT
}
