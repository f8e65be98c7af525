package org.whydoku.engine.narrate;

import java.util.Optional;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;

/** One move of a walk. */
record WalkFrame(String text, int depth, int parent, Picture picture, int number, Optional<Picture> backdrop)
        implements Frame {

    WalkFrame withoutBackdrop() {
        return new WalkFrame(text, depth, parent, picture, number, Optional.empty());
    }
}
