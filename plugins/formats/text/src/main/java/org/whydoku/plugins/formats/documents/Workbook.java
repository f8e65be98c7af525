package org.whydoku.plugins.formats.documents;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Texts;

/** The sheets of an .xlsx file as tab-separated text, a line for each row, so that messages name the sheet's rows. */
final class Workbook {
    private static final String SHEET = "xl/worksheets/sheet";
    private static final int MOST_ROWS = 1 << 20;
    private static final int MOST_COLUMNS = 1000;
    private static final int LONGEST_TEXT = 64 << 20;
    private static final int BYTES_OF_A_CELL = 4;

    private final Map<String, String> parts;
    private final List<String> strings = new ArrayList<>();
    private long stored;
    private long length;

    Workbook(Map<String, String> parts) {
        this.parts = parts;
    }

    List<String> sheets() {
        List<String> names = parts.keySet().stream()
                .filter(name -> name.startsWith(SHEET))
                .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        if (parts.containsKey("xl/sharedStrings.xml")) {
            tree("xl/sharedStrings.xml").get("sst").get("si").oneOrMore().forEach(item -> strings.add(string(item)));
        }
        return names.stream()
                .map(name -> text(
                        tree(name).get("worksheet").get("sheetData").get("row").oneOrMore()))
                .toList();
    }

    private Json tree(String part) {
        String xml = parts.getOrDefault(part, "");
        try {
            return new XmlTree(new StringReader(xml.substring(Math.max(0, xml.indexOf('<')))), () -> {}).document();
        } catch (XMLStreamException e) {
            throw new InvalidPuzzleException("the workbook is damaged in " + part + ": " + XmlTree.cause(e));
        }
    }

    private String text(List<Json> rows) {
        TreeMap<Integer, List<String>> table = new TreeMap<>();
        for (Json row : rows) {
            int number = row.has("r") ? row.get("r").number() : table.isEmpty() ? 1 : table.lastKey() + 1;
            if (number < 1 || number > MOST_ROWS) {
                throw new InvalidPuzzleException("the workbook is damaged: it has a row "
                        + Texts.quoted(row.get("r").text()));
            }
            if (table.put(number, cells(row)) != null) {
                throw new InvalidPuzzleException("the workbook is damaged: it has row " + number + " twice");
            }
        }
        StringBuilder text = new StringBuilder();
        new SheetText(table).lines().forEach(line -> {
            length += line.length() + 1;
            checkLimit(length);
            text.append(line).append('\n');
        });
        return text.toString();
    }

    private List<String> cells(Json row) {
        List<String> cells = new ArrayList<>();
        for (Json cell : row.get("c").oneOrMore()) {
            int column = cell.has("r") ? column(cell.get("r").text()) : cells.size();
            String value = value(cell);
            // Empty columns and shared text take far more room here than in the file.
            stored += value.length();
            checkLimit(stored);
            if (column >= cells.size() && column < MOST_COLUMNS) {
                stored += (long) BYTES_OF_A_CELL * (column + 1 - cells.size());
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(field(value));
            } else if (!value.isBlank()) {
                String name = Texts.quoted(cell.get("r").text());
                throw new InvalidPuzzleException(
                        column < MOST_COLUMNS
                                ? "the workbook is damaged: cell " + name + " is out of order"
                                : "cell " + name + " lies beyond the limit of " + MOST_COLUMNS + " columns");
            }
        }
        return cells;
    }

    private static void checkLimit(long size) {
        if (size > LONGEST_TEXT) {
            throw new InvalidPuzzleException("the sheets hold more than the limit of " + (LONGEST_TEXT >> 20) + " MB");
        }
    }

    private String value(Json cell) {
        Json stored = cell.get("v");
        if (!cell.get("t").text().equals("s")) {
            return cell.has("is") ? string(cell.get("is")) : content(stored);
        }
        if (stored.number() < 0 || stored.number() >= strings.size()) {
            throw new InvalidPuzzleException("the workbook is damaged: the text of cell "
                    + Texts.quoted(cell.get("r").text()) + " is missing");
        }
        return strings.get(stored.number());
    }

    private static String field(String value) {
        String text = Texts.oneLine(value).strip();
        return text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    /** Text is stored whole, or in runs of one font each. */
    private static String string(Json item) {
        StringBuilder text = new StringBuilder(content(item.get("t")));
        item.get("r").oneOrMore().forEach(run -> text.append(content(run.get("t"))));
        return text.toString();
    }

    private static String content(Json element) {
        return element.isObject() ? element.get(XmlTree.TEXT).text() : element.text();
    }

    private static int column(String reference) {
        int column = 0;
        for (int at = 0; at < Math.min(4, reference.length()) && Texts.isLetter(reference.charAt(at)); at++) {
            column = 26 * column + Character.toUpperCase(reference.charAt(at)) - 'A' + 1;
        }
        return column - 1;
    }
}
