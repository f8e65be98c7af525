package org.whydoku.engine.judge;

import org.eclipse.collections.api.list.primitive.IntList;

/** Ends a judgement at the first thing that does not hold. The message says why, in the user's language. */
final class Flaw extends Exception {
    private static final long serialVersionUID = 1;

    /** The link at fault, from 1; or 0 if it is no link. */
    final int link;

    /** The candidates to point at. */
    final transient IntList culprits;

    Flaw(int link, String why, IntList culprits) {
        super(why, null, false, false);
        this.link = link;
        this.culprits = culprits;
    }
}
