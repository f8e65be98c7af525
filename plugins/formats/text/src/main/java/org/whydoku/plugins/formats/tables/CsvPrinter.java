package org.whydoku.plugins.formats.tables;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.CellWriter;
import org.whydoku.plugins.formats.common.Levels;
import org.whydoku.plugins.formats.common.Sequels;
import org.whydoku.plugins.formats.common.Texts;

/** Writes a header and a record for each puzzle. The columns are fixed, since the records stream. */
final class CsvPrinter implements Printer {
    private static final String STARTS_FORMULA = "=+-@'";

    private final Output output;
    private final boolean solves;
    private final CellWriter cells;
    private final StringWriter record = new StringWriter();
    private final CsvWriter csv = CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .bufferSize(0)
            .quoteStrategy(new QuoteStrategy() {
                // Outside quotes, [code] would read back as a forum's tag.
                @Override
                public boolean quoteValue(int line, int field, String value) {
                    return Texts.count(value, "[`") > 0;
                }
            })
            .build(record);

    CsvPrinter(Output output, boolean solves) throws IOException {
        this.output = output;
        this.solves = solves;
        cells = new CellWriter(output, '.');
        output.print("puzzle,solution,boxes,regions,rules,title,author,level,comment\n");
    }

    /** Takes away the apostrophe that keeps a spreadsheet from running a text as a formula. */
    static String unguarded(String field) {
        boolean guarded = field.length() > 1 && field.charAt(0) == '\'' && STARTS_FORMULA.indexOf(field.charAt(1)) >= 0;
        return guarded ? field.substring(1) : field;
    }

    @Override
    public void print(Puzzle puzzle) throws IOException {
        Geometry geometry = puzzle.position().geometry();
        Position solution = solves ? output.solution(puzzle) : null;
        StringBuilder regions = new StringBuilder();
        for (int cell = 0; geometry.hasRegions() && cell < geometry.cellCount(); cell++) {
            regions.append((char) ('A' + geometry.region(cell)));
        }
        csv.writeRecord(
                guarded(cells.values(puzzle.position())),
                solution == null || !Sequels.keeps(puzzle.position(), solution) ? "" : cells.values(solution),
                geometry.boxHeight() == 0 ? "none" : geometry.boxHeight() + "x" + geometry.boxWidth(),
                regions.toString(),
                String.join(" ", geometry.rules()),
                guarded(puzzle.detail(Puzzle.TITLE)),
                guarded(puzzle.detail(Puzzle.AUTHOR)),
                guarded(Levels.of(puzzle)),
                guarded(puzzle.detail(Puzzle.COMMENT)));
        output.print(record.toString());
        record.getBuffer().setLength(0);
    }

    private static String guarded(String text) {
        String line = Texts.oneLine(text).strip();
        return !line.isEmpty() && STARTS_FORMULA.indexOf(line.charAt(0)) >= 0 ? "'" + line : line;
    }
}
