package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;

/** Joins to a puzzle the grids below it that only continue it. */
public final class Followers {
    private static final int FURTHEST = 8;
    private static final int LONGEST_CAPTION = 60;

    private Followers() {}

    /** Skips the later states, the solution and the one-line copy of a puzzle, and returns it with what they add. */
    public static Puzzle join(Puzzle first, Input input) throws IOException {
        Puzzle puzzle = first;
        while (puzzle.solution() == null && Sequels.areJoined(input) && Sequels.canBeContinued(puzzle.position())) {
            int ahead = next(input, 0);
            Puzzle joined = ahead < 0 ? null : withGrid(puzzle, input, ahead);
            if (joined == null && ahead >= 0) {
                joined = withLine(puzzle, input, ahead);
            }
            if (joined == null) {
                break;
            }
            Sequels.tell(input);
            puzzle = joined;
        }
        return puzzle;
    }

    /** Joins as {@link #join} does, but only if a grid comes next: the next line of a list is a puzzle of its own. */
    public static Puzzle joinGrids(Puzzle puzzle, Input input) throws IOException {
        int ahead = next(input, 0);
        return ahead >= 0 && GridFinder.findWhole(input, ahead) != null ? join(puzzle, input) : puzzle;
    }

    /** Returns how far ahead the next line lies, past empty ones and a caption such as "Solution:", or -1. */
    static int next(Input input, int from) throws IOException {
        int captions = 0;
        for (int ahead = from; ahead < from + FURTHEST && input.ready(ahead); ahead++) {
            String line = input.peek(ahead);
            if (line == null) {
                break;
            }
            if ((line.indexOf('\t') >= 0 || !line.isBlank()) && (!isCaption(line.strip()) || ++captions > 2)) {
                return ahead;
            }
        }
        return -1;
    }

    private static boolean isCaption(String line) {
        int lowerCase = Texts.count(line, "abcdefghijklmnopqrstuvwyz");
        return line.length() <= LONGEST_CAPTION
                && 2 * lowerCase > line.length()
                && Texts.count(line, "/{[<=.") <= (line.endsWith(".") ? 1 : 0);
    }

    private static @Nullable Puzzle withGrid(Puzzle puzzle, Input input, int ahead) throws IOException {
        Position position = puzzle.position();
        Block block = GridFinder.findWhole(input, ahead);
        if (block == null
                || block.fault() != null
                || block.size() != position.geometry().size()) {
            return null;
        }
        try {
            Position later = block.cells().position(position.geometry(), input);
            if (!Sequels.keeps(position, later)) {
                return null;
            }
            Puzzle joined = Sequels.continued(puzzle, later);
            input.skip(block.end());
            return joined;
        } catch (InvalidPuzzleException broken) {
            // It is refused when its own turn comes.
            return null;
        }
    }

    private static @Nullable Puzzle withLine(Puzzle puzzle, Input input, int ahead) throws IOException {
        Position position = puzzle.position();
        String line = Texts.line(input, ahead);
        if (line.length() != position.geometry().cellCount()) {
            return null;
        }
        Position other = Alphabet.tryGivens(line, position.geometry(), input);
        Puzzle joined = null;
        if (other != null && Sequels.keeps(position, other)) {
            joined = Sequels.continued(puzzle, other);
        } else if (other != null && Sequels.canBeContinued(other) && Sequels.keeps(other, position)) {
            joined = puzzle.withPosition(Sequels.withProgress(other, position));
        }
        input.skip(joined == null ? 0 : ahead + 1);
        return joined;
    }
}
