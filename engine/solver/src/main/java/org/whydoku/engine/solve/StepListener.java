package org.whydoku.engine.solve;

import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.trace.Step;

/** Hears of a solve's progress, on the solving thread, while the caller waits. If an installed strategy hangs, the steps begin again at 1. */
public interface StepListener {

    /** Called after a step has been applied to the board. The first step has number 1. */
    void applied(int number, Step step, TrailBoard board);
}
