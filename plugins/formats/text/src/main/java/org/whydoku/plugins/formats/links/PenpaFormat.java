package org.whydoku.plugins.formats.links;

import org.pf4j.Extension;

/** A Penpa link. */
@Extension
public final class PenpaFormat extends LinkFormat {
    public PenpaFormat() {
        super("penpa", Site.PENPA, "A Penpa link");
    }

    @Override
    public boolean writes() {
        return false;
    }
}
