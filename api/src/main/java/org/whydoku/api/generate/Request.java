package org.whydoku.api.generate;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** What a {@link Generator} is asked for. Only the host implements it. An instance belongs to one thread. */
public interface Request {

    /** Returns the shape of the grid. */
    Geometry geometry();

    /** Returns whether the generator is to replace the boxes of the {@link #geometry} by jigsaw regions of its own. */
    boolean wantsRandomRegions();

    /** Returns the symmetry that the clue cells must have. They may have more. */
    Symmetry symmetry();

    /** Returns whether every clue must be needed for the solution to be the only one. */
    boolean wantsMinimal();

    /**
     * Returns the fewest clues that the puzzle may have.
     *
     * @since 1.1
     */
    default int fewestClues() {
        return 0;
    }

    /**
     * Returns the most clues that the puzzle may have.
     *
     * @since 1.1
     */
    default int mostClues() {
        return Integer.MAX_VALUE;
    }

    /** Returns a copy of the cells that must hold the clues, if the user has chosen them. */
    Optional<BitSet> pattern();

    /**
     * Returns the ids of the kinds of constraint that the generator is to draw on the {@link #geometry}. The puzzle must
     * have each of them and no other, and its givens alone must leave several solutions.
     */
    default List<String> kinds() {
        return List.of();
    }

    /** Returns settings that a generator defines; it ignores those it does not know. */
    Map<String, String> options();

    /**
     * Compares a puzzle that has one solution with the level, rating and technique asked for. This may solve the puzzle
     * by logic, so it costs far more than counting its solutions.
     *
     * @return 0 if the puzzle will do, less if it is too easy, and more if it is too hard; the further from 0, the
     *     further it is from what is asked for
     */
    int compareDifficulty(Position puzzle);

    /** Returns whether the host would keep the puzzle: it has one solution, and all else that is asked for. */
    boolean isMetBy(Position puzzle);
}
