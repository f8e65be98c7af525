package org.whydoku.plugins.serating.chains;

/** The searches for chains. Each of the last four nests the dynamic chains of one level. */
public enum ChainStage {
    LINEAR,
    NISHIO,
    MULTIPLE,
    DYNAMIC,
    LEVEL_1,
    LEVEL_2,
    LEVEL_3,
    AROUND_DYNAMIC,
    AROUND_LEVEL_1,
    AROUND_LEVEL_2,
    AROUND_LEVEL_3
}
