package org.whydoku.plugins.formats.links;

import org.pf4j.Extension;

/** A long link of sudoku.coach, or its SCv7 string. */
@Extension
public final class CoachFormat extends LinkFormat {
    public CoachFormat() {
        super("coach", Site.COACH, "A long link of sudoku.coach, or its SCv7 string");
    }

    @Override
    public boolean writes() {
        return false;
    }
}
