package org.whydoku.plugins.formats.documents;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.plugins.formats.common.Texts;

/** Turns a table that is stored by columns, as pandas stores one, into its records. */
final class TreeTables {
    static final int MOST_COLUMNS = 100;

    private TreeTables() {}

    /** Returns the records of a table with one column of puzzles, or nothing if the value is no such table. */
    static List<Json> records(Json table, Function<Json, @Nullable TreeGrid> grids) {
        if (table.get("columns").isArray()
                && table.get("data").isArray()
                && !table.get("columns").get(0).isArray()) {
            return named(table.get("columns").items(), table.get("data").items());
        }
        Map<String, Json> puzzles = Map.of();
        int columnsOfPuzzles = 0;
        for (Json column : table.members().values()) {
            Map<String, Json> cells = cells(column);
            TreeGrid first = cells.isEmpty()
                    ? null
                    : grids.apply(cells.values().iterator().next());
            if (first != null && !first.isComplete()) {
                puzzles = cells;
                columnsOfPuzzles++;
            }
        }
        if (columnsOfPuzzles != 1 || table.keys().size() > MOST_COLUMNS) {
            return List.of();
        }
        Map<String, Map<String, Json>> columns = new LinkedHashMap<>();
        for (String key : table.keys()) {
            Map<String, Json> cells = cells(table.get(key));
            if (cells.keySet().equals(puzzles.keySet())) {
                columns.put(key, cells);
            } else if (!cells.isEmpty()) {
                return List.of();
            }
        }
        List<Json> records = new ArrayList<>();
        puzzles.forEach((row, puzzle) -> {
            Map<String, Json> record = new LinkedHashMap<>(table.members());
            // What is no column may hold puzzles of its own, which are to be found once.
            record.values().removeIf(value -> value.isObject() && !records.isEmpty());
            columns.forEach((key, cells) -> record.put(key, cells.getOrDefault(row, puzzle)));
            records.add(Json.object(puzzle.line(), record));
        });
        return records;
    }

    private static List<Json> named(List<Json> names, List<Json> rows) {
        List<Json> records = new ArrayList<>();
        for (Json row : rows) {
            Map<String, Json> record = new LinkedHashMap<>();
            for (int index = 0; index < Math.min(names.size(), row.items().size()); index++) {
                record.put(names.get(index).text(), row.get(index));
            }
            records.add(Json.object(row.line(), record));
        }
        return records;
    }

    /** Returns a column's values by their row's number. */
    private static Map<String, Json> cells(Json column) {
        Map<String, Json> cells = new LinkedHashMap<>();
        column.items().forEach(item -> cells.put(Integer.toString(cells.size()), item));
        if (column.keys().stream().allMatch(key -> Texts.number(key) >= 0)) {
            cells.putAll(column.members());
        }
        return cells;
    }
}
