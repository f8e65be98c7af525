package org.whydoku.api.service;

import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** How far logic alone gets, taking the easiest step each time. Only the host implements it. */
public interface LogicPath {

    /** Returns the technique of each step, in order. */
    List<Technique> steps();

    /**
     * Returns the level of the hardest step. A step that is proved by more trial and error than a person would do is
     * extreme, whatever its technique says.
     *
     * @since 1.1
     */
    default Level level() {
        return steps().stream().map(Technique::level).max(Level::compareTo).orElse(Level.EASY);
    }

    /** Returns whether the steps fill the grid. */
    boolean isSolved();

    /** Returns the position before a step; for the number of steps, the one at the end. */
    Position positionBefore(int step);
}
