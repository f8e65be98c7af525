package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Printer;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Marks;
import org.whydoku.plugins.formats.common.Texts;

/** Writes file version 1, which every release of the app reads. It describes the collection, not each game. */
final class OpenSudokuPrinter implements Printer {
    private static final String UNTITLED = "Sudoku";

    private final Output output;
    private final Function<Puzzle, Position> nineByNine;
    private @Nullable String heading;

    OpenSudokuPrinter(Output output, Function<Puzzle, Position> nineByNine) {
        this.output = output;
        this.nineByNine = nineByNine;
    }

    @Override
    public void print(Puzzle puzzle) throws IOException {
        Position position = nineByNine.apply(puzzle);
        Marks.warnOfNoCandidates(position, output);
        StringBuilder details = new StringBuilder();
        for (int index = 0; index < OpenSudokuParser.ELEMENTS.size(); index++) {
            String element = OpenSudokuParser.ELEMENTS.get(index);
            String text = puzzle.detail(OpenSudokuParser.DETAILS.get(index));
            if (!text.isEmpty()) {
                details.append("  <" + element + ">" + escaped(text) + "</" + element + ">\n");
            }
        }
        if (heading == null) {
            start(details.toString());
        } else if (!heading.contentEquals(details)) {
            output.warn("the format 'opensudoku' holds only the first puzzle's title, author and comment");
        }
        output.print("  <game data=\"" + OpenSudokuData.text(position) + "\" />\n");
    }

    @Override
    public void finish() throws IOException {
        if (heading == null) {
            start("");
        }
        output.print("</opensudoku>\n");
    }

    private void start(String details) throws IOException {
        heading = details;
        // The app's importer fails on a collection without a name.
        String name = details.startsWith("  <name>") ? "" : "  <name>" + UNTITLED + "</name>\n";
        output.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n" + name + details);
    }

    private static String escaped(String text) {
        return Texts.oneLine(text)
                .replace('\ufffe', ' ')
                .replace('\uffff', ' ')
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
