package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pf4j.Extension;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Priorities;
import org.whydoku.plugins.formats.common.ReadOnlyFormat;
import org.whydoku.plugins.formats.common.Texts;

/** One cell a line, as a spreadsheet's column or a program's print loop gives them. */
@Extension
public final class ColumnFormat extends ReadOnlyFormat {
    private static final int CLASSIC_CELLS = 81;
    private static final int FEWEST_CELLS = 16;

    public ColumnFormat() {
        super("column", "txt", Priorities.LINE - 1, "One cell a line");
    }

    @Override
    public boolean recognizes(Input input) throws IOException {
        if (!isCell(Texts.line(input, 0))) {
            return false;
        }
        List<String> cells = written(run(input));
        int size = (int) Math.sqrt(cells.size());
        // A short run of small numbers is a puzzle only if it fits a grid.
        return cells.size() > FEWEST_CELLS
                || (cells.size() == FEWEST_CELLS && cells.stream().allMatch(cell -> Texts.number(cell) <= size));
    }

    @Override
    public Parser parser(Input input) {
        return () -> {
            long line = input.lineNumber(0);
            List<String> lines = run(input);
            List<String> cells = written(lines);
            if (cells.stream().noneMatch(Tokens::isBlank) && cells.size() < lines.size() + line - 1) {
                cells = cells.size() % CLASSIC_CELLS == 0 ? cells : withEmptyLines(lines, line, input);
            }
            int count =
                    cells.size() % CLASSIC_CELLS == 0 || lines.size() == Input.MAX_AHEAD ? CLASSIC_CELLS : cells.size();
            input.skip(count == cells.size() ? lines.size() : linesOf(count, lines));
            int size = (int) Math.sqrt(count);
            if (size * size != count || count > cells.size()) {
                throw new InvalidPuzzleException(
                        "found " + cells.size() + " lines of one cell each, but a 9x9 puzzle has " + CLASSIC_CELLS
                                + "; write 0 for an empty cell");
            }
            GridCells grid =
                    new GridCells(cells.stream().limit(count).map(Tokens::plain).toList(), size);
            input.found(line, Puzzle.of(grid.position(input.geometry(size), input)));
            return false;
        };
    }

    /** Empty lines are cells only if the input then has exactly a grid's lines, since its ends would be in doubt. */
    private static List<String> withEmptyLines(List<String> lines, long firstLine, Input input) throws IOException {
        boolean whole = input.heading().isEmpty() && input.peek(lines.size()) == null;
        if (!whole || firstLine - 1 + lines.size() != CLASSIC_CELLS) {
            return written(lines);
        }
        List<String> cells = new ArrayList<>(Collections.nCopies((int) firstLine - 1, ""));
        cells.addAll(lines);
        return cells;
    }

    private static int linesOf(int cells, List<String> lines) {
        int taken = 0;
        for (int seen = 0; seen < cells && taken < lines.size(); taken++) {
            seen += lines.get(taken).isEmpty() ? 0 : 1;
        }
        return taken;
    }

    private static List<String> run(Input input) throws IOException {
        List<String> lines = new ArrayList<>();
        while (lines.size() < Input.MAX_AHEAD && input.ready(lines.size())) {
            String line = Texts.line(input, lines.size());
            if (!line.isEmpty() && !isCell(line)) {
                break;
            }
            lines.add(bare(line));
        }
        return lines;
    }

    private static List<String> written(List<String> lines) {
        return lines.stream().filter(line -> !line.isEmpty()).toList();
    }

    private static boolean isCell(String line) {
        if (line.isEmpty() || line.length() > 10) {
            return false;
        }
        String token = Tokens.plain(bare(line));
        return Tokens.isBlank(token) || Tokens.isNumber(token);
    }

    private static String bare(String line) {
        return line.length() > 1 && (line.endsWith(",") || line.endsWith(";"))
                ? line.substring(0, line.length() - 1)
                : line;
    }
}
