package org.whydoku.api.export;

import java.util.List;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;

/** One event of a {@link Report}. Only the host implements it. Absent text is empty. */
public interface ReportStep {

    /** Returns the step's place in the report, counted from 1. */
    int number();

    /**
     * Returns the id of the technique, or one of the host's events: {@code guess}, {@code contradiction}, {@code
     * backtrack} and {@code move} (what the user did).
     */
    String technique();

    /** Returns whether this is a technique's step, with a proof, and not one of the host's events. */
    boolean isDeduction();

    /** Returns whether this is a deduction that places a digit as the last candidate of a cell or house. */
    boolean isSingle();

    /** Returns whether the proof assumes that the puzzle has one solution. */
    boolean assumesUniqueness();

    /** Returns the id of the plugin that gave the step. */
    String plugin();

    /** Returns how hard the technique is. */
    Level level();

    /** Returns what the step adds to the puzzle's score. */
    int weight();

    /** Returns the name of the technique. */
    String name();

    /** Returns what the technique is and why it works, in general. */
    String about();

    /** Returns why it works here, and what follows. */
    String explanation();

    /** Returns the conclusions in short, as in {@code r4c2=7} or {@code r4c2<>7, r5c2<>7}. */
    String conclusion();

    /** Returns the step in Eureka notation, if it is a chain or a loop. */
    String notation();

    /** Returns the user's note. */
    String note();

    /** Returns the {@link org.whydoku.api.grid.Candidate}s that are placed. */
    int[] placements();

    /** Returns the {@link org.whydoku.api.grid.Candidate}s that are removed, beyond those that a placement implies. */
    int[] eliminations();

    /** Returns the numbers of the earlier steps that the proof directly rests on, rising. */
    int[] restsOn();

    /** Returns the position that the step was found in. */
    Position before();

    /** Returns the whole step, to be drawn over {@link #before}. */
    Picture picture();

    /** Returns a chain or a net link by link and case by case; nothing for other steps. */
    List<Frame> frames();
}
