package org.whydoku.plugins.formats.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.lists.Records;

/** Reads the records below a header, one at a time. */
final class CsvParser implements Parser {
    private static final String SEPARATORS = ",;\t|";
    private static final int LONGEST_HEADER = 10_000;
    private static final int MOST_LINES_IN_RECORD = 200;

    private final Input input;
    private final String header;
    private final char separator;
    private final CsvReader.CsvReaderBuilder reader;
    private final Map<Records.Column, Integer> indexes = new EnumMap<>(Records.Column.class);
    private final Map<Integer, String> unreadRules = new LinkedHashMap<>();
    private final boolean puzzleFirst;

    CsvParser(Input input) throws IOException {
        this.input = input;
        header = String.valueOf(input.peek(0));
        separator = separator(header);
        reader = CsvReader.builder().fieldSeparator(separator).trimWhitespacesAroundQuotes(true);
        List<String> headings = parse(header);
        for (Records.Column column : Records.Column.values()) {
            indexes.put(column, column.indexIn(headings));
        }
        for (int index = 0; index < headings.size(); index++) {
            if (!indexes.containsValue(index)
                    && Mentions.mayStateRule(headings.get(index).strip())) {
                unreadRules.put(index, headings.get(index).strip());
            }
        }
        puzzleFirst = Records.Column.PUZZLE.indexIn(headings) == 0;
        input.skip(1);
    }

    /** Returns whether the line names a puzzle's column, and one of the next has cells. */
    static boolean startsHere(Input input) throws IOException {
        String line = String.valueOf(input.peek(0));
        if (line.length() > LONGEST_HEADER
                || Texts.count(line, "0123456789.") > line.length() / 2
                || Texts.isComment(line)) {
            return false;
        }
        char separator = separator(line);
        int column = Records.Column.PUZZLE.indexIn(Texts.pieces(line, separator));
        for (int ahead = 1; column >= 0 && ahead <= 5; ahead++) {
            String record = Objects.requireNonNullElse(input.peek(ahead), "");
            List<String> fields = Texts.pieces(record, separator);
            // With quotes a piece need not be a field, and the cells may be spread over lines.
            if (record.indexOf('"') >= 0
                    ? Records.holdsCells(record) || Texts.count(record, "\"") % 2 == 1
                    : column < fields.size() && Records.holdsCells(fields.get(column))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean advance() throws IOException {
        String line = input.peek(0);
        if (line == null || (line.indexOf(separator) < 0 && endsTable(line)) || startsHere(input)) {
            return false;
        }
        if (Texts.consistsOf(line, " \"-:" + SEPARATORS) || line.equals(header) || isComment(line)) {
            input.skip(1);
            return true;
        }
        long number = input.lineNumber(0);
        try {
            int lines = linesInRecord(line);
            List<String> cleaned = fields(lines, false);
            List<String> raw = line.equals(input.peekRaw(0)) && lines == 1 ? cleaned : fields(lines, true);
            input.skip(lines);
            List<String> texts = raw.size() == cleaned.size() ? raw : cleaned;
            Puzzle puzzle = Records.puzzle(column -> field(column, cleaned, texts), input);
            unreadRules.forEach((index, name) -> Mentions.warnOfField(
                    name,
                    index < cleaned.size() ? cleaned.get(index).strip() : "",
                    puzzle.position().geometry(),
                    input));
            input.found(number, puzzle);
        } catch (InvalidPuzzleException e) {
            input.refuse(number, e);
            input.skip(input.lineNumber(0) == number ? 1 : 0);
        }
        return true;
    }

    private static char separator(String header) {
        char best = SEPARATORS.charAt(0);
        for (int index = 1; index < SEPARATORS.length(); index++) {
            String other = SEPARATORS.substring(index, index + 1);
            best = Texts.count(header, other) > Texts.count(header, String.valueOf(best)) ? other.charAt(0) : best;
        }
        return best;
    }

    /** A line without a separator is a record only if it is a puzzle whose later fields were left off. */
    private boolean endsTable(String line) {
        boolean cutShort = puzzleFirst && Texts.consistsOf(line.strip(), Alphabet.SMALL_CELLS + '"');
        return !line.isBlank() && !cutShort && !isComment(line) && header.indexOf(separator) >= 0;
    }

    private boolean isComment(String line) {
        // A first field such as "#12" starts no comment.
        return Texts.isComment(line) && (puzzleFirst || line.indexOf(separator) < 0 || line.startsWith("# "));
    }

    /** A quoted field may hold line breaks. One that swallows another puzzle was never closed. */
    private int linesInRecord(String first) throws IOException {
        boolean open = isOpenAfter(first, false);
        int lines = 1;
        for (; open; lines++) {
            String line = lines < MOST_LINES_IN_RECORD ? input.peek(lines) : null;
            if (line == null || (Records.holdsCells(line) && Records.holdsCells(first))) {
                throw new InvalidPuzzleException("a quote in this record is not closed");
            }
            open = isOpenAfter(line, true);
        }
        return lines;
    }

    private boolean isOpenAfter(String line, boolean openBefore) {
        boolean open = openBefore;
        boolean mayOpen = true;
        for (int at = open || line.indexOf('"') >= 0 ? 0 : line.length(); at < line.length(); at++) {
            char each = line.charAt(at);
            if (each == '"' && (open || mayOpen)) {
                open = !open;
                mayOpen = true;
            } else if (!open && (each != ' ' || line.startsWith("\"", at - 1))) {
                mayOpen = each == separator;
            }
        }
        return open;
    }

    private List<String> fields(int lines, boolean raw) throws IOException {
        String record = String.valueOf(raw ? input.peekRaw(0) : input.peek(0));
        if (lines == 1 && record.indexOf('"') < 0) {
            return Texts.pieces(record, separator);
        }
        StringBuilder whole = new StringBuilder(record);
        for (int ahead = 1; ahead < lines; ahead++) {
            whole.append('\n').append(raw ? input.peekRaw(ahead) : input.peek(ahead));
        }
        return parse(whole.toString());
    }

    private List<String> parse(String record) {
        try {
            return reader.ofSingleCsvRecord(record).getFields();
        } catch (CsvParseException e) {
            throw new InvalidPuzzleException("a field goes on after its closing quote; write a quote in a field twice");
        }
    }

    /** Cells come from the cleaned line, and people's words from the line as it was written. */
    private String field(Records.Column column, List<String> cleaned, List<String> texts) {
        int index = indexes.getOrDefault(column, -1);
        if (index < 0 || index >= cleaned.size()) {
            return "";
        }
        boolean isText = column.compareTo(Records.Column.TITLE) >= 0;
        return isText
                ? CsvPrinter.unguarded(texts.get(index).strip())
                : cleaned.get(index).strip();
    }
}
