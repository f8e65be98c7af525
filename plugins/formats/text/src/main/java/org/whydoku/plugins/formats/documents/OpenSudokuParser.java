package org.whydoku.plugins.formats.documents;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.plugins.formats.common.Details;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;

/** Streams the games of one document. It reads no DTD, and so no entity and no other file. */
final class OpenSudokuParser implements Parser {
    static final List<String> ELEMENTS = List.of("name", "author", "comment", "created", "source", "level");
    static final List<String> DETAILS =
            List.of(Puzzle.TITLE, Puzzle.AUTHOR, Puzzle.COMMENT, Puzzle.DATE, Puzzle.SOURCE, Puzzle.LEVEL);

    private static final int LONGEST_DETAIL = 100_000;

    private final Input input;
    private final XmlLines lines;
    private final long firstLine;
    private final Map<String, String> details = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable XMLStreamReader xml;
    private int depth;
    private boolean anyGame;

    OpenSudokuParser(Input input) {
        this.input = input;
        lines = new XmlLines(input);
        firstLine = input.lineNumber(0);
    }

    @Override
    public boolean advance() throws IOException {
        try {
            xml = xml == null ? XmlTree.open(lines) : xml;
            if (nextGame(xml)) {
                return true;
            }
            if (!anyGame) {
                input.refuse(firstLine, "the OpenSudoku file holds no game");
            }
            lines.finish();
        } catch (XMLStreamException e) {
            giveUp(lines.fault(e));
        } catch (InvalidPuzzleException e) {
            giveUp(String.valueOf(e.getMessage()));
        }
        return false;
    }

    /** Reports the next game, or returns false at the end of the document. */
    private boolean nextGame(XMLStreamReader reader) throws XMLStreamException {
        while (true) {
            lines.renewAllowance();
            int event = reader.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                XmlTree.checkDepth(++depth);
                text.setLength(0);
                if (reader.getLocalName().equalsIgnoreCase("game")) {
                    readGame(reader);
                    return true;
                }
                if (reader.getLocalName().equalsIgnoreCase("folder")) {
                    details.put(Puzzle.TITLE, attribute(reader, "name"));
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                int index = ELEMENTS.indexOf(reader.getLocalName().toLowerCase(Locale.ROOT));
                if (index >= 0) {
                    details.put(DETAILS.get(index), text.toString());
                }
                if (--depth == 0) {
                    return false;
                }
            } else if (event == XMLStreamConstants.CHARACTERS && text.length() < LONGEST_DETAIL) {
                text.append(reader.getText());
            }
        }
    }

    private void readGame(XMLStreamReader reader) {
        anyGame = true;
        long line = firstLine + reader.getLocation().getLineNumber() - 1;
        try {
            Puzzle puzzle = Details.addedTo(Puzzle.of(OpenSudokuData.read(attribute(reader, "data"), input)), details);
            input.found(line, Mentions.checked(puzzle.with(Puzzle.COMMENT, attribute(reader, "note")), input));
        } catch (InvalidPuzzleException e) {
            input.refuse(line, e);
        }
    }

    private static String attribute(XMLStreamReader reader, String name) {
        for (int index = 0; index < reader.getAttributeCount(); index++) {
            if (reader.getAttributeLocalName(index).equalsIgnoreCase(name)) {
                return reader.getAttributeValue(index);
            }
        }
        return "";
    }

    /** No XML can be read past a fault, and its rest must not be mistaken for a list. */
    private void giveUp(String message) throws IOException {
        input.refuse(lines.lineNumber(), Texts.oneLine(message));
        lines.skipThrough("</opensudoku");
    }
}
