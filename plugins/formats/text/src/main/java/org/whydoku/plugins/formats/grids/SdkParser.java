package org.whydoku.plugins.formats.grids;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.plugins.formats.common.Alphabet;
import org.whydoku.plugins.formats.common.Details;
import org.whydoku.plugins.formats.common.Mentions;
import org.whydoku.plugins.formats.common.Texts;

/** Reads the headers and sections of an {@code .sdk} file. */
final class SdkParser implements Parser {
    static final String LETTERS = "ADCBSLU";
    static final List<String> DETAILS =
            List.of(Puzzle.AUTHOR, Puzzle.TITLE, Puzzle.COMMENT, Puzzle.DATE, Puzzle.SOURCE, Puzzle.LEVEL, "url");

    private static final int MOST_HEADERS = 40;

    private final Input input;

    SdkParser(Input input) {
        this.input = input;
    }

    /** Returns whether headers or a section lead up to a grid. A lone "#Another one" is a comment, not an author. */
    static boolean startsHere(Input input, boolean chosen) throws IOException {
        int headers = 0;
        boolean certain = chosen;
        for (int ahead = 0; ahead < MOST_HEADERS; ahead++) {
            String line = Texts.line(input, ahead);
            if (line.equalsIgnoreCase("[Puzzle]")) {
                return true;
            }
            if (isHeader(line)) {
                certain |= ++headers > 1 || line.length() == 2 || !Character.isLowerCase(line.charAt(2));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                return certain && GridFinder.find(input, ahead) != null;
            }
        }
        return false;
    }

    @Override
    public boolean advance() throws IOException {
        long line = input.lineNumber(0);
        Map<String, String> details = headers();
        if (Texts.line(input, 0).equalsIgnoreCase("[Puzzle]")) {
            input.skip(1);
            details.putAll(headers());
        }
        Block block = GridFinder.find(input, 0);
        if (block == null) {
            throw new InvalidPuzzleException("no grid follows [Puzzle]");
        }
        Position givens = GridParser.take(input, block);
        Position position = sections(givens);
        if (position != null) {
            Puzzle puzzle = Mentions.checked(Details.addedTo(Puzzle.of(position), details), input);
            input.found(line, Followers.joinGrids(puzzle, input));
        }
        return false;
    }

    private static boolean isHeader(String line) {
        return line.length() >= 2 && line.charAt(0) == '#' && LETTERS.indexOf(line.charAt(1)) >= 0;
    }

    private Map<String, String> headers() throws IOException {
        Map<String, String> details = new LinkedHashMap<>();
        for (int count = 0; count < MOST_HEADERS; count++) {
            String line = Texts.line(input, 0);
            if (isHeader(line)) {
                String raw = Texts.rawLine(input, 0);
                String text = (raw.startsWith("#") ? raw : line).substring(2).strip();
                details.merge(DETAILS.get(LETTERS.indexOf(line.charAt(1))), text, (first, more) -> first + " " + more);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                break;
            }
            input.skip(1);
        }
        return details;
    }

    /** Skips the further sections, and returns the givens with their state; null if the record has been refused. */
    private @Nullable Position sections(@Nullable Position givens) throws IOException {
        Position position = givens;
        for (int ahead = nextSection(); ahead >= 0; ahead = nextSection()) {
            String name = Texts.line(input, ahead);
            input.skip(ahead + 1);
            if (position != null && name.equalsIgnoreCase("[State]")) {
                position = withState(position);
            } else {
                input.warn("the section " + Texts.quoted(name) + " was left out");
                while (!Texts.line(input, 0).isEmpty() && nextSection() < 0 && !startsHere(input, false)) {
                    input.skip(1);
                }
            }
        }
        return position;
    }

    private int nextSection() throws IOException {
        for (int ahead = 0; ahead < 4 && input.ready(ahead); ahead++) {
            String line = Texts.line(input, ahead);
            if (!line.isEmpty()) {
                boolean section = line.length() > 3
                        && line.startsWith("[")
                        && line.endsWith("]")
                        && Texts.isLetter(line.charAt(1))
                        && line.indexOf(',') < 0;
                return section && !line.equalsIgnoreCase("[Puzzle]") ? ahead : -1;
            }
        }
        return -1;
    }

    /** The state may hold a player's mistake, so its digits are placed one by one and not checked as givens. */
    private Position withState(Position givens) throws IOException {
        Geometry geometry = givens.geometry();
        Block block = GridFinder.find(input, 0);
        if (block == null) {
            throw new InvalidPuzzleException("no grid follows [State]");
        }
        input.skip(block.end());
        if (block.fault() != null || block.size() != geometry.size()) {
            throw new InvalidPuzzleException(
                    "in [State], " + Objects.requireNonNullElse(block.fault(), "the grid has another size"));
        }
        Position.Builder builder = givens.toBuilder();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            String token = block.rows().get(geometry.row(cell)).cells().get(geometry.column(cell));
            if (token.length() > 1) {
                throw new InvalidPuzzleException(
                        "in [State], " + geometry.cellName(cell) + " holds " + Texts.quoted(token));
            }
            int digit = token.isEmpty() ? 0 : Alphabet.FROM_ONE.digit(token.charAt(0), cell, geometry);
            if (digit != 0) {
                builder.place(cell, digit);
            }
        }
        return builder.build();
    }
}
