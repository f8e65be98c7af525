package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.grids.Tokens;
import org.whydoku.plugins.formats.lists.Records;

/** Reads a value of a JSON or XML tree as a grid, in whichever shape programs store one. */
final class TreeGrid {
    private static final List<String> VALUE_KEYS = List.of("value", "val", "v", "digit", "number", "num", "content");
    private static final List<String> ROW_KEYS = List.of("row", "r", "y");
    private static final List<String> COLUMN_KEYS = List.of("column", "col", "c", "x");
    private static final List<String> INDEX_KEYS = List.of("index", "idx", "position", "pos");
    private static final List<String> CLUE_KEYS =
            List.of("given", "isgiven", "fixed", "isfixed", "clue", "isclue", "readonly", "locked", "initial");
    private static final int MOST_CELLS = Geometry.MAX_SIZE * Geometry.MAX_SIZE;

    private final List<Json> cells;
    private final String written;
    private final String fault;

    private TreeGrid(List<Json> cells, String written, String fault) {
        this.cells = cells;
        this.written = written;
        this.fault = fault;
    }

    /** Returns the grid that a value seems meant to be, though perhaps with a fault, or null. */
    static @Nullable TreeGrid of(Json value, Input input) {
        if (!value.isArray() && !value.isObject()) {
            String cells = Records.cellsOf(value.text().strip());
            return Records.isGrid(cells) ? ofText(cells) : null;
        }
        List<Json> parts = parts(value);
        if (parts.size() < Geometry.MIN_SIZE || parts.size() > MOST_CELLS + 3) {
            return null;
        }
        if (parts.stream().allMatch(TreeGrid::isCell)) {
            return isPlaced(parts.get(0)) ? ofPlaced(parts, input) : ofFlat(parts);
        }
        return parts.size() <= Geometry.MAX_SIZE + 1 ? ofRows(value, parts, input) : null;
    }

    /** Takes a text as a grid whatever it holds, because its key says that it is one. */
    static TreeGrid ofText(String text) {
        return new TreeGrid(List.of(), text, "");
    }

    /** Returns one character for each cell: its clue, if the cells say which digits are clues. */
    String givens() {
        if (!fault.isEmpty()) {
            throw new InvalidPuzzleException(fault);
        }
        return text(cells.stream().anyMatch(cell -> member(cell, CLUE_KEYS).isSet() && !isPlayers(cell)));
    }

    /** Returns one character for each cell, with the player's digits. */
    String values() {
        return text(false);
    }

    /** Returns the cells that are objects, and so may say more than their digit. */
    List<Json> cellObjects() {
        return cells.stream().filter(Json::isObject).toList();
    }

    boolean isComplete() {
        String values = values();
        return fault.isEmpty() && values.indexOf('.') < 0 && (values.length() > 81 || values.indexOf('0') < 0);
    }

    /** Returns whether every digit of the other grid stands in this one too. */
    boolean keeps(TreeGrid other) {
        String mine = values();
        String theirs = other.values();
        if (mine.length() != theirs.length() || !fault.isEmpty() || !other.fault.isEmpty()) {
            return false;
        }
        return IntStream.range(0, mine.length())
                .allMatch(
                        at -> mine.charAt(at) == theirs.charAt(at) || Alphabet.BLANKS.indexOf(theirs.charAt(at)) >= 0);
    }

    private String text(boolean onlyClues) {
        StringBuilder text = new StringBuilder(written);
        for (Json cell : cells) {
            text.append(onlyClues && isPlayers(cell) ? "." : symbol(cell));
        }
        return text.toString();
    }

    private static boolean isPlayers(Json cell) {
        Json flag = member(cell, CLUE_KEYS);
        return !flag.isSet() || flag.number() == 0 || flag.text().equalsIgnoreCase("false");
    }

    private static @Nullable TreeGrid ofFlat(List<Json> cells) {
        int size = (int) Math.round(Math.sqrt(cells.size()));
        boolean whole = size >= Geometry.MIN_SIZE && size * size == cells.size();
        if (!whole && Math.abs(cells.size() - 81) > 3) {
            return null;
        }
        // Sixteen numbers may as well be anything else.
        boolean fits =
                size >= 9 || cells.stream().allMatch(cell -> content(cell).number() <= size);
        return fits ? new TreeGrid(cells, "", whole ? "" : "found " + cells.size() + " cells instead of 81") : null;
    }

    private static @Nullable TreeGrid ofRows(Json value, List<Json> parts, Input input) {
        List<List<Json>> rows = parts.stream().map(TreeGrid::row).toList();
        int width = rows.get(rows.size() / 2).size();
        if (Math.abs(width - rows.size()) > 1 || rows.stream().anyMatch(row -> !isRow(row))) {
            return null;
        }
        int size = rows.get(0).size() == rows.size() ? rows.size() : width;
        List<Json> cells = new ArrayList<>();
        for (List<Json> row : rows) {
            if (row.size() != size) {
                String fault = "row " + (cells.size() / size + 1) + " of the grid has " + row.size() + " cells";
                return new TreeGrid(cells, "", fault + " instead of " + size);
            }
            cells.addAll(row);
        }
        if (rows.size() != size) {
            return new TreeGrid(cells, "", "the grid has " + rows.size() + " rows instead of " + size);
        }
        if (cells.stream().allMatch(TreeGrid::isPlaced)) {
            return ofPlaced(cells, input);
        }
        if (value.has("0") && value.get("0").has("0")) {
            input.warnOnce("the outer keys of the grid were read as its columns, as pandas writes a table");
            List<Json> byColumn = List.copyOf(cells);
            cells = IntStream.range(0, size * size)
                    .mapToObj(cell -> byColumn.get(cell % size * size + cell / size))
                    .toList();
        }
        return new TreeGrid(cells, "", "");
    }

    /** Reads cells that each name their place. The empty ones may be left out. */
    private static TreeGrid ofPlaced(List<Json> listed, Input input) {
        boolean indexed = !member(listed.get(0), ROW_KEYS).isSet();
        IntSummaryStatistics range = listed.stream()
                .flatMapToInt(cell -> indexed
                        ? IntStream.of(member(cell, INDEX_KEYS).number())
                        : IntStream.of(
                                member(cell, ROW_KEYS).number(),
                                member(cell, COLUMN_KEYS).number()))
                .summaryStatistics();
        int side = (int) Math.sqrt(listed.size());
        int span = range.getMax() - range.getMin() + 1;
        int size = side * side == listed.size() && span == (indexed ? listed.size() : side) ? side : 9;
        int first = range.getMin() == 0 ? 0 : 1;
        if (first == 1 && range.getMax() < (indexed ? size * size : size)) {
            input.warn("the cells do not show whether they are counted from 0 or from 1; they were counted from 1");
        }
        List<Json> cells = new ArrayList<>(Collections.nCopies(size * size, Json.scalar(0, "")));
        for (int index = 0; index < listed.size(); index++) {
            Json cell = listed.get(index);
            int row = indexed ? 0 : member(cell, ROW_KEYS).number() - first;
            int column = member(cell, indexed ? INDEX_KEYS : COLUMN_KEYS).number() - first;
            boolean inside = row >= 0 && row < size && column >= 0 && column < (indexed ? size * size : size);
            if (!inside || cells.set(row * size + column, cell).isObject()) {
                String place = inside ? "where another does" : "outside a " + size + "x" + size + " grid";
                return new TreeGrid(cells, "", "cell " + (index + 1) + " of the list lies " + place);
            }
        }
        return new TreeGrid(cells, "", "");
    }

    /** Returns the items of an array, or the members of an object whose keys only count them, as r1 to r9 do. */
    private static List<Json> parts(Json value) {
        if (value.isArray() || value.keys().stream().anyMatch(key -> ordinal(key) < 0)) {
            return value.items();
        }
        return value.keys().stream()
                .sorted(Comparator.comparing(TreeGrid::stem).thenComparing(TreeGrid::ordinal))
                .map(value::get)
                .toList();
    }

    private static String stem(String key) {
        int end = key.length();
        while (end > 0 && Texts.isDigit(key.charAt(end - 1))) {
            end--;
        }
        return key.substring(0, end);
    }

    private static int ordinal(String key) {
        return key.length() == 1 && Texts.isLetter(key.charAt(0))
                ? key.charAt(0)
                : Texts.number(key.substring(stem(key).length()));
    }

    private static List<Json> row(Json value) {
        List<Json> parts = parts(value);
        if (value.isObject() && parts.isEmpty()) {
            // As in <row n="1"><cell/>...</row>: the member that holds the cells.
            return value.members().values().stream()
                    .map(TreeGrid::row)
                    .max(Comparator.comparing(List::size))
                    .orElse(List.of());
        }
        if (value.isArray() || value.isObject() || value.text().length() > 4 * Geometry.MAX_SIZE) {
            return parts;
        }
        List<String> words = Texts.words(value.text(), " \t\n,;|");
        return (words.size() > 3 ? words : List.of(String.join("", words).split("")))
                .stream().map(word -> Json.scalar(0, word)).toList();
    }

    /** One wrong symbol is a slip that deserves its message; letters all over are words, unless the grid is large. */
    private static boolean isRow(List<Json> row) {
        long letters = row.stream()
                .filter(cell -> !Texts.consistsOf(symbol(cell), Alphabet.SMALL_CELLS))
                .count();
        return row.size() >= Geometry.MIN_SIZE - 1
                && row.stream().allMatch(TreeGrid::isCell)
                && (letters <= 1 || row.size() > 10);
    }

    private static boolean isCell(Json value) {
        if (value.isArray() || (value.isObject() && content(value).isArray())) {
            return false;
        }
        boolean bare = value.members().values().stream()
                .allMatch(member -> member.text().length() <= 5);
        boolean holdsValue = !value.isObject() || value.keys().stream().anyMatch(key -> isAmong(key, VALUE_KEYS));
        boolean empty = bare
                && value.keys().size() < 4
                && value.members().values().stream().noneMatch(Json::isArray);
        return (holdsValue || empty)
                && !content(value).isObject()
                && symbol(value).length() == 1;
    }

    private static boolean isPlaced(Json cell) {
        return (member(cell, ROW_KEYS).isSet() && member(cell, COLUMN_KEYS).isSet())
                || member(cell, INDEX_KEYS).isSet();
    }

    private static Json content(Json cell) {
        return cell.isObject() ? member(cell, VALUE_KEYS) : cell;
    }

    private static String symbol(Json cell) {
        String token = Tokens.plain(content(cell).text().strip());
        int number = Texts.number(token);
        return token.isEmpty() ? "." : number > 9 && number <= Geometry.MAX_SIZE ? "" + Digits.symbol(number) : token;
    }

    static Json member(Json object, List<String> names) {
        for (String key : object.keys()) {
            if (isAmong(key, names)) {
                return object.get(key);
            }
        }
        return Json.MISSING;
    }

    private static boolean isAmong(String key, List<String> names) {
        return names.contains(key.replace("_", "").toLowerCase(Locale.ROOT));
    }
}
