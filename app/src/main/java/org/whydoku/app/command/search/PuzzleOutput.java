package org.whydoku.app.command.search;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.engine.io.Adviser;
import org.whydoku.engine.io.PuzzleWriter;

/** Writes new puzzles in any format, and finds room for a solution and a rating where the format has none. */
final class PuzzleOutput {
    private static final String JSON = "json";
    private static final Set<String> OPEN_ENDED = Set.of("line", "jigsaw", JSON);

    private final PuzzleFormat format;
    private final OutputStream out;
    private final Consumer<String> warnings;
    private final boolean openEnded;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final PuzzleWriter writer;
    private boolean ratingLost;
    private boolean writingSolution;

    PuzzleOutput(
            PuzzleFormat format,
            Map<String, String> settings,
            OutputStream out,
            Consumer<String> warnings,
            Adviser adviser)
            throws IOException {
        this.format = format;
        this.out = out;
        this.warnings = warnings;
        openEnded = OPEN_ENDED.contains(format.id());
        writer = new PuzzleWriter(format, settings, openEnded ? line : out, this::warnOfPuzzle, adviser);
    }

    void write(Puzzle puzzle) throws IOException {
        if (openEnded) {
            String text = format.id().equals(JSON) ? jsonLine(puzzle) : textLine(puzzle);
            out.write((text + "\n").getBytes(StandardCharsets.UTF_8));
            return;
        }
        writer.write(puzzle);
        Position solution = puzzle.solution();
        if (solution != null && !format.keeps().contains(Features.SOLUTION)) {
            writeAsNextGrid(solution);
        }
        if (puzzle.rating() != null && !ratingLost && !format.keeps().contains(Puzzle.LEVEL)) {
            ratingLost = true;
            warnings.accept("the format '" + format.id() + "' cannot hold the rating");
        }
    }

    void finish() throws IOException {
        writer.finish();
    }

    private void writeAsNextGrid(Position solution) throws IOException {
        writingSolution = true;
        try {
            writer.write(Puzzle.of(asGivens(solution)));
        } catch (InvalidPuzzleException noRoom) {
            warnings.accept("the format '" + format.id() + "' cannot hold the solution");
        } finally {
            writingSolution = false;
        }
    }

    /** A format would warn that the solution reads back as part of its puzzle, which is what is meant. */
    private void warnOfPuzzle(String message) {
        if (!writingSolution) {
            warnings.accept(message);
        }
    }

    private static Position asGivens(Position solution) {
        return Position.parse(solution.geometry(), solution.valuesText());
    }

    private String textLine(Puzzle puzzle) throws IOException {
        StringBuilder text = new StringBuilder(printed(puzzle.position()));
        Position solution = puzzle.solution();
        if (solution != null) {
            // The format chooses the symbols; a jigsaw's layout, which follows the cells, is there already.
            String cells = printed(asGivens(solution));
            text.append(' ').append(cells, 0, solution.geometry().cellCount());
        }
        Rating rating = puzzle.rating();
        return rating == null ? text.toString() : text + " " + rating.text().replaceAll("\\R", " ");
    }

    private String jsonLine(Puzzle puzzle) throws IOException {
        String position = printed(puzzle.position());
        Position solution = puzzle.solution();
        Rating rating = puzzle.rating();
        if (solution == null && rating == null) {
            return position;
        }
        return JsonObjects.extended(position, json -> {
            if (solution != null) {
                json.writeStringField("solution", solution.valuesText());
            }
            if (rating != null) {
                json.writeObjectFieldStart("rating");
                for (Map.Entry<String, Object> field : rating.fields().entrySet()) {
                    Object value = field.getValue();
                    boolean bare = value instanceof Number || value instanceof Boolean;
                    json.writeObjectField(field.getKey(), bare ? value : String.valueOf(value));
                }
                json.writeEndObject();
            }
        });
    }

    private String printed(Position position) throws IOException {
        line.reset();
        writer.write(Puzzle.of(position));
        return line.toString(StandardCharsets.UTF_8).stripTrailing();
    }
}
