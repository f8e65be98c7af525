package org.whydoku.plugins.formats.lists;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Levels;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.grids.Followers;

/** Reads one-line puzzles, each with what stands beside it and the layout or solution that may follow it. */
final class LineParser implements Parser {
    private static final String BEFORE_REMARK = " \t,;:#\"|";

    private final Input input;
    private int lastLength = -1;
    private @Nullable PuzzleRow row;
    private final boolean jigsaws;

    LineParser(Input input) {
        this.input = input;
        jigsaws = JigsawFormat.ID.equals(input.chosenFormat());
    }

    @Override
    public boolean advance() throws IOException {
        if (row != null) {
            return row.advance();
        }
        String line = input.peek(0);
        Field field = line == null ? null : fieldOf(line);
        if (line == null || field == null) {
            return false;
        }
        if (line.length() > 2 * field.cells().length() && PuzzleRow.isOne(line, field)) {
            row = new PuzzleRow(input, line, field);
            return true;
        }
        long number = input.lineNumber(0);
        String raw = String.valueOf(input.peekRaw(0));
        input.skip(1);
        if (line.length() > Field.LONGEST_RECORD) {
            throw new InvalidPuzzleException("what stands beside the puzzle is longer than the limit of "
                    + Field.LONGEST_RECORD + " characters");
        }
        lastLength = field.cells().length();
        LineCells cells = new LineCells(field, input);
        String remark = line.length() == lastLength ? "" : remark(line, raw, field, cells);
        if (!cells.hasLayout()) {
            takeLayoutLine(cells);
        }
        Puzzle puzzle = withSolutionLine(cells.puzzle());
        Mentions.warnOfLine(remark, puzzle.position().geometry(), input);
        input.found(number, remark.isEmpty() ? puzzle : withRemark(puzzle, remark, field));
        return true;
    }

    private static Puzzle withRemark(Puzzle puzzle, String remark, Field field) {
        boolean inBank = field.start() == ExchangeBankFormat.HASH_LENGTH + 1;
        String level = inBank ? Levels.hardest(remark.strip()) : Levels.serate(remark);
        return puzzle.with(Puzzle.LEVEL, level).with(Puzzle.COMMENT, remark.replace(level, ""));
    }

    /** After the first line, leaves to detection every line that another format might claim. */
    private @Nullable Field fieldOf(String line) {
        if (lastLength < 0) {
            return Field.find(line);
        }
        if (Field.isPlain(line)) {
            boolean other = SukakuFormat.isRow(line) || line.indexOf(':', 81) == 81;
            return other ? null : new Field(line.substring(0, 81), 9, 0, 81);
        }
        boolean same = line.length() == lastLength && lastLength < 81 && Texts.consistsOf(line, ".012345678");
        return same ? Field.find(line) : null;
    }

    private String remark(String line, String raw, Field field, LineCells cells) {
        String after = line.substring(field.end());
        int hash = after.indexOf('#');
        String columns = hash < 0 ? after : after.substring(0, hash);
        for (String word : columns.length() < lastLength ? List.<String>of() : Texts.words(columns, Field.SEPARATORS)) {
            if (Field.find(word) != null && cells.take(word)) {
                columns = columns.replace(word, "");
            } else if (Layouts.isLayout(word, field.size()) && cells.takeLayout(word)) {
                columns = columns.replace(word, "");
            }
        }
        String comment = hash < 0 ? "" : raw.substring(raw.indexOf('#') + 1).strip();
        int end = columns.length();
        while (end > 0 && BEFORE_REMARK.indexOf(columns.charAt(end - 1)) >= 0) {
            end--;
        }
        return columns.substring(Math.min(end, Texts.endOfRun(columns, 0, BEFORE_REMARK)), end) + " " + comment;
    }

    private void takeLayoutLine(LineCells cells) throws IOException {
        // Waiting for a next line would stall a program that sends one puzzle and waits for the answer.
        if (!jigsaws && !input.ready(0)) {
            return;
        }
        String next = Texts.line(input, 0);
        int ahead = 0;
        if (next.isEmpty() && input.ready(1)) {
            next = Texts.line(input, ++ahead);
        }
        if (cells.takeLayout(next)) {
            input.skip(ahead + 1);
        }
    }

    private Puzzle withSolutionLine(Puzzle puzzle) throws IOException {
        if (puzzle.solution() != null || !input.ready(0)) {
            return puzzle;
        }
        Position position = puzzle.position();
        String next = Texts.line(input, 0);
        if (next.length() == position.geometry().cellCount()) {
            if (next.indexOf('.') >= 0 || (next.length() <= 81 && next.indexOf('0') >= 0)) {
                return puzzle;
            }
        }
        int ahead = next.isEmpty() && input.ready(1) ? 1 : 0;
        next = Texts.line(input, ahead);
        if (next.length() == position.geometry().cellCount()
                && Sequels.areJoined(input)
                && Sequels.canBeContinued(position)) {
            Position later = Alphabet.tryGivens(next, position.geometry(), input);
            if (later != null && Sequels.isComplete(later) && Sequels.keeps(position, later)) {
                Sequels.tell(input);
                input.skip(ahead + 1);
                return Sequels.continued(puzzle, later);
            }
        }
        return next.length() < position.geometry().cellCount() ? Followers.joinGrids(puzzle, input) : puzzle;
    }
}
