package org.whydoku.app.command.rate;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.json.JsonText;

/** Writes a rating as one line, and knows that line again in the file of an interrupted run. */
enum RatingFormat {
    TEXT,
    CSV,
    JSON;

    private static final String JSON_START = "{\"version\":1,\"puzzle\":\"";

    static RatingFormat named(String name) {
        return switch (name) {
            case "text" -> TEXT;
            case "csv" -> CSV;
            case "json" -> JSON;
            default -> throw new UsageException("--format must be text, csv or json, not '" + name + "'");
        };
    }

    String line(Rated rated) {
        return switch (this) {
            case TEXT -> rated.puzzle() + " " + rated.rating().text() + usesText(rated);
            case CSV -> csvRow(wide(rated).values());
            case JSON -> JsonText.of(out -> writeJson(out, rated));
        };
    }

    /** Returns the line that comes before the first row of CSV. */
    static String csvHeader(Rated rated) {
        return csvRow(wide(rated).keySet());
    }

    boolean isHeader(String line) {
        return this == CSV && line.startsWith("puzzle,");
    }

    boolean isAbout(String line, String puzzle) {
        return switch (this) {
            case TEXT -> line.startsWith(puzzle + " ");
            case CSV -> line.startsWith(puzzle + ",");
            case JSON -> line.startsWith(JSON_START + puzzle + '"');
        };
    }

    /** Returns whether the line stands for a failure of the puzzle on this line of the input. */
    boolean isFailureAt(String line, long inputLine) {
        return switch (this) {
            case TEXT -> line.equals("error");
            case CSV -> false;
            case JSON -> line.startsWith("{\"error\":") && line.endsWith(",\"line\":" + inputLine + "}");
        };
    }

    static String csvRow(Collection<?> values) {
        StringJoiner row = new StringJoiner(",");
        for (Object value : values) {
            row.add(value instanceof Number ? value.toString() : Csv.text(String.valueOf(value)));
        }
        return row.toString();
    }

    private static Map<String, Object> columns(Rated rated) {
        Map<String, Object> columns = new LinkedHashMap<>();
        columns.put("puzzle", rated.puzzle());
        rated.rating().fields().forEach(columns::putIfAbsent);
        columns.put("clues", rated.clues());
        if (rated.canonical() != null) {
            columns.put("canonical", rated.canonical());
        }
        return columns;
    }

    /** Each technique has a column, used or not, so that all rows have the same. */
    private static Map<String, Object> wide(Rated rated) {
        Map<String, Object> columns = columns(rated);
        rated.uses().forEach(columns::putIfAbsent);
        return columns;
    }

    private static String usesText(Rated rated) {
        StringJoiner text = new StringJoiner(",", " ", "").setEmptyValue("");
        used(rated).forEach((id, count) -> text.add(id + ":" + count));
        return text.toString();
    }

    private static Map<String, Integer> used(Rated rated) {
        Map<String, Integer> used = new LinkedHashMap<>(rated.uses());
        used.values().removeIf(count -> count == 0);
        return used;
    }

    private static void writeJson(JsonGenerator out, Rated rated) throws IOException {
        out.writeStartObject();
        out.writeNumberField("version", 1);
        for (Map.Entry<String, Object> column : columns(rated).entrySet()) {
            Object value = column.getValue();
            out.writeFieldName(column.getKey());
            out.writeObject(value instanceof Number || value instanceof Boolean ? value : String.valueOf(value));
        }
        if (!rated.uses().isEmpty()) {
            out.writeObjectFieldStart("techniques");
            for (Map.Entry<String, Integer> use : used(rated).entrySet()) {
                out.writeNumberField(use.getKey(), use.getValue());
            }
            out.writeEndObject();
        }
        out.writeEndObject();
    }

    /** A class of its own, so that only CSV pays for the patterns. */
    private static final class Csv {
        private static final Pattern FORMULA = Pattern.compile("[=+\\-@\\t\\r]");
        private static final Pattern NEEDS_QUOTES = Pattern.compile("[,\"]");

        /** A plugin's text stays on its line, and no spreadsheet takes it for a formula. */
        static String text(String text) {
            String field = (FORMULA.matcher(text).lookingAt() ? "'" + text : text)
                    .replace('\n', ' ')
                    .replace('\r', ' ');
            return NEEDS_QUOTES.matcher(field).find() ? '"' + field.replace("\"", "\"\"") + '"' : field;
        }
    }
}
