package org.whydoku.plugins.visual;

import java.util.Set;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Rules;

/** A puzzle format that draws, and so is only written. */
abstract class DrawnFormat extends Medium implements PuzzleFormat {
    DrawnFormat(String id, String mediaType, String description) {
        super(id, mediaType, description);
    }

    @Override
    public final boolean writes() {
        return true;
    }

    @Override
    public Set<String> keeps() {
        return Set.of(
                Features.PLACED,
                Features.CANDIDATES,
                Features.GIVEN_CANDIDATES,
                Features.BOXES,
                Features.REGIONS,
                Features.CONSTRAINTS,
                Puzzle.RULES,
                Rules.DIAGONAL,
                Rules.WINDOKU,
                Rules.DISJOINT,
                Rules.ANTIKNIGHT,
                Rules.ANTIKING,
                Puzzle.TITLE,
                Puzzle.AUTHOR,
                Puzzle.COMMENT);
    }
}
