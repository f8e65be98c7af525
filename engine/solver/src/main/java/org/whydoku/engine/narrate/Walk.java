package org.whydoku.engine.narrate;

import java.util.List;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;

/** A proof move by move, and what of it the picture of the whole step has room for. */
record Walk(List<Frame> frames, List<Picture> overview) {

    /** Returns a walk whose overview has every move. */
    static Walk of(List<Frame> frames) {
        return new Walk(frames, frames.stream().map(Frame::picture).toList());
    }
}
