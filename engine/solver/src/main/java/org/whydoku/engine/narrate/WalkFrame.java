package org.whydoku.engine.narrate;

import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;

/** One move of a walk. */
record WalkFrame(String text, int depth, int parent, Picture picture) implements Frame {}
