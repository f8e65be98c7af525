package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;

/** Reads a grid with all that belongs to it: a title above, and below it a layout, moves and later states. */
final class GridParser implements Parser {
    private static final int LONGEST_TITLE = 80;

    private final Input input;

    GridParser(Input input) {
        this.input = input;
    }

    @Override
    public boolean advance() throws IOException {
        Block block = Objects.requireNonNull(GridFinder.find(input, 0));
        long line = input.lineNumber(0);
        String title = title(input.heading());
        Position position = take(input, block);
        if (position != null) {
            Mentions.warnOfWords(input.heading(), position.geometry(), input);
            Puzzle puzzle = Puzzle.of(Moves.replay(input, position)).with(Puzzle.TITLE, title);
            input.found(line, Followers.join(puzzle, input));
        }
        return false;
    }

    /** Skips a grid and its jigsaw layout, and returns its position; or refuses it, and returns null. */
    static @Nullable Position take(Input input, Block block) throws IOException {
        if (block.fault() != null) {
            input.refuse(input.lineNumber(block.faultAhead()), block.fault());
            input.skip(block.end());
            return null;
        }
        Layout layout = layoutAfter(input, block);
        try {
            if (block.shape().cut() == Cut.TRIMMED_TABS) {
                input.warn("rows that end early were filled up with empty cells");
            }
            Geometry geometry =
                    layout == null ? block.geometry(input) : Layouts.geometry(layout.labels, block.size(), input);
            return block.cells().position(geometry, input);
        } catch (InvalidPuzzleException e) {
            String message = String.valueOf(e.getMessage());
            input.refuse(input.lineNumber(block.aheadOfCellIn(message)), e);
            return null;
        } finally {
            input.skip(layout == null ? block.end() : layout.end);
        }
    }

    private record Layout(String labels, int end) {}

    private static @Nullable Layout layoutAfter(Input input, Block block) throws IOException {
        int ahead = Followers.next(input, block.end());
        if (ahead < 0) {
            return null;
        }
        String line = Texts.line(input, ahead);
        if (Layouts.isLayout(line, block.size())) {
            return new Layout(line, ahead + 1);
        }
        Block next = GridFinder.findWhole(input, ahead);
        String labels = next == null || next.size() != block.size()
                ? null
                : next.cells().layout();
        return next == null || labels == null ? null : new Layout(labels, next.end());
    }

    /** Returns the line above a grid if it reads as a name, as opposed to a sentence, a statistic or a frame. */
    private static String title(String heading) {
        String text = heading.substring(Texts.endOfRun(heading, 0, "#% "));
        boolean named = !text.isEmpty() && Character.isLetter(text.charAt(0)) && text.length() <= LONGEST_TITLE;
        boolean sentence = Texts.count(text, ":|;=\t") > 0 || text.endsWith("?") || text.endsWith(".");
        return named && !sentence && !RowText.areLabels(Texts.words(text, " ,")) && !text.endsWith(",") ? text : "";
    }
}
