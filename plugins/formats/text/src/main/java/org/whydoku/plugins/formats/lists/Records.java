package org.whydoku.plugins.formats.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.common.Unsupported;

/** Reads a record of a data set, whose fields have names. */
public final class Records {
    /** What a field can be, with the names under which data sets carry it, the most telling first. */
    public enum Column {
        PUZZLE("puzzle puzzles quiz quizzes question questions sudoku sudokus problem board grid givens input"),
        SOLUTION("solution solutions answer answers solved output"),
        REGIONS("regions layout jigsaw"),
        BOXES("boxes"),
        RULES("rules rule variant"),
        CAGES("cages killer"),
        TITLE("title name"),
        AUTHOR("author setter"),
        LEVEL("level difficulty rating er"),
        SOURCE("source"),
        DATE("date"),
        COMMENT("comment comments note notes remark");

        private final String names;

        Column(String names) {
            this.names = names;
        }

        /** Returns which of these headings is this column's, or -1. Case and what is not a letter do not matter. */
        public int indexIn(List<String> headings) {
            List<String> plain = new ArrayList<>();
            for (String heading : headings) {
                plain.add(String.join("", Texts.words(heading, " \t_-\"'*")).toLowerCase(Locale.ROOT));
            }
            for (String name : Texts.words(names, " ")) {
                if (plain.contains(name)) {
                    return plain.indexOf(name);
                }
            }
            return -1;
        }
    }

    private Records() {}

    /** Returns whether the text is a puzzle's cells, or what is left of them. */
    public static boolean holdsCells(String text) {
        return Field.find(text) != null || Field.isRounded(text);
    }

    /** Returns whether a text under no telling name is a grid's cells and nothing else, or nearly 81 of them. */
    public static boolean isGrid(String text) {
        if (text.length() == SukakuFormat.LENGTH) {
            return Texts.consistsOf(text, Alphabet.SMALL_CELLS);
        }
        Field field = Field.find(text);
        if (field == null || field.cells().length() != text.length()) {
            return false;
        }
        int length = text.length();
        return field.size() > 0 ? length >= 81 || Texts.count(text, ".0") > length / 4 : Math.abs(length - 81) <= 9;
    }

    /** Reads the record. The function gives "" for a field that it lacks. */
    public static Puzzle puzzle(Function<Column, String> record, Input input) {
        if (!Mentions.isAbsent(record.apply(Column.CAGES))) {
            Unsupported.rule("killer cages in a column, whose notation is not known", input);
        }
        return Mentions.checked(withDetails(cells(record, input), record), input);
    }

    /** Returns the puzzle with the title, author and the like that the record has. */
    private static Puzzle withDetails(Puzzle puzzle, Function<Column, String> record) {
        return puzzle.with(Puzzle.TITLE, record.apply(Column.TITLE))
                .with(Puzzle.AUTHOR, record.apply(Column.AUTHOR))
                .with(Puzzle.LEVEL, record.apply(Column.LEVEL))
                .with(Puzzle.SOURCE, record.apply(Column.SOURCE))
                .with(Puzzle.DATE, record.apply(Column.DATE))
                .with(Puzzle.COMMENT, record.apply(Column.COMMENT));
    }

    /** Returns the grid of this size with the record's regions, boxes and rules. */
    private static Geometry geometry(int size, Function<Column, String> record, Input input) {
        String regions = record.apply(Column.REGIONS);
        String boxes = record.apply(Column.BOXES).toLowerCase(Locale.ROOT);
        String rules = record.apply(Column.RULES).toLowerCase(Locale.ROOT);
        if (regions.isEmpty() && boxes.isEmpty() && rules.isEmpty()) {
            return input.geometry(size);
        }
        Geometry.Builder builder = Geometry.builder(size);
        if (!Mentions.isAbsent(regions)) {
            builder.regions(regions.chars().toArray());
        }
        List<String> sides = Texts.pieces(boxes, 'x');
        if (sides.size() == 2) {
            builder.boxes(Texts.number(sides.get(0)), Texts.number(sides.get(1)));
        } else if (boxes.equals("none") || boxes.equals("-")) {
            builder.noBoxes();
        } else if (!boxes.isEmpty()) {
            throw new InvalidPuzzleException("boxes are rows x columns, or none; not " + Texts.quoted(boxes));
        }
        for (String rule : Texts.words(rules, " ,;+")) {
            if (Rules.known().contains(rule)) {
                builder.rules(List.of(rule));
            } else if (!Mentions.isAbsent(rule)) {
                Unsupported.rule(Texts.quoted(rule), input);
            }
        }
        return input.geometry(builder.build());
    }

    private static Puzzle cells(Function<Column, String> record, Input input) {
        String text = cellsOf(record.apply(Column.PUZZLE));
        if (text.isEmpty()) {
            throw new InvalidPuzzleException("the record's puzzle is empty");
        }
        if (text.length() == SukakuFormat.LENGTH) {
            return Puzzle.of(SukakuFormat.read(text, geometry(9, record, input)));
        }
        if (!holdsCells(text) && Field.sizeFor(text.length()) == 0) {
            throw new InvalidPuzzleException(Texts.quoted(text) + " stands in the place of a puzzle");
        }
        Field field = Field.of(text);
        LineCells cells = new LineCells(field, input);
        String solution = cellsOf(record.apply(Column.SOLUTION));
        // A short one is a number of solutions, or a yes or no.
        if (!cells.takeSecond(solution) && (solution.length() >= 16 || Field.isRounded(solution))) {
            input.warnOnce("a solution that has not as many cells as its puzzle was left out");
        }
        Geometry stated = geometry(field.size(), record, input);
        return cells.hasLayout() ? cells.puzzleUnder(stated.rules()) : cells.puzzle(stated);
    }

    /** Takes away what keeps a spreadsheet from rounding the cells, and what stands between them. */
    public static String cellsOf(String field) {
        String text = field.startsWith("'") ? field.substring(1) : field;
        text = text.startsWith("=\"") && text.endsWith("\"") && text.length() > 2
                ? text.substring(2, text.length() - 1)
                : text;
        Field spread = Field.isPlain(text) ? null : SpreadCells.find(text.replace('\n', ' '));
        return spread == null ? text : spread.cells();
    }
}
