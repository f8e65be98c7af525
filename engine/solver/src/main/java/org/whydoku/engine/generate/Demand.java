package org.whydoku.engine.generate;

/** How much a puzzle must depend on the techniques that it is practice for. */
public enum Demand {
    /** Its path uses them, and no harder one before them. */
    USED,
    /** The techniques up to their level solve it, and stall without any one of them. */
    REQUIRED,
    /** The basics solve it together with them, and stall without any one of them. */
    ISOLATED
}
