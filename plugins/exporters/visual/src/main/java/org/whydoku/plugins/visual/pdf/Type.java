package org.whydoku.plugins.visual.pdf;

import org.whydoku.plugins.visual.draw.Lettering;

/** The letterings of a lesson. */
final class Type {
    static final Lettering TITLE = Lettering.strong(20);
    static final Lettering HEADING = Lettering.strong(12);
    static final Lettering SUBHEADING = Lettering.strong(9.5);
    static final Lettering BODY = Lettering.plain(9.5);
    static final Lettering SMALL = Lettering.plain(8.5);
    static final Lettering ASIDE = Lettering.muted(8.5);
    static final Lettering NOTE = BODY.in("accent");

    private Type() {}
}
