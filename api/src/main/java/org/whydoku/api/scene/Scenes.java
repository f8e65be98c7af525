package org.whydoku.api.scene;

import java.util.List;
import org.whydoku.api.export.Picture;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Lays out boards, with their words in one language. Only the host implements it. Threads may share one. */
public interface Scenes {

    /** Returns a position. */
    Scene of(Position position, Look look);

    /** Returns a picture over a position, with the candidates that the picture {@link Picture#shows shows}. */
    Scene of(Position position, Picture picture);

    /** Returns a whole step. A net with too many links for one picture leaves them to its {@link #walk}. */
    Scene of(ReportStep step);

    /** Returns the position that a step is found in, with the candidates that its picture shows and nothing else of it. */
    Scene question(ReportStep step);

    /** Returns the rules beyond rows, columns and boxes, each as a sentence with a sample of its drawing, if it has one. */
    List<Scene.KeyEntry> rules(Geometry geometry);

    /** Returns the scenes of a step's {@link ReportStep#frames frames}. */
    Walk walk(ReportStep step);

    /** The moves of one step. Only the host implements it. It belongs to one thread. */
    interface Walk {

        /** Returns the argument as it stands at a frame: that move over those of its stage that it builds on. */
        Scene at(int frame);

        /** Returns the same with no move set off from the others, for a still picture of a stage that ends there. */
        Scene upTo(int frame);

        /** Returns only what a frame adds, for a medium that stacks the frames itself; see {@link Layer#lasts}. A frame that has a backdrop brings it, and stands on no other. */
        List<Shape> added(int frame);

        /** Returns the entries of the key that any frame needs. */
        List<Scene.KeyEntry> key();
    }
}
