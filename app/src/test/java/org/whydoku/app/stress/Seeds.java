package org.whydoku.app.stress;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.PuzzleWriter;
import org.whydoku.testkit.RandomClues;
import org.whydoku.testkit.SamplePositions;

/** Well-formed inputs: what the product writes, and samples of what it only reads. */
final class Seeds {
    private Seeds() {}

    /** Returns puzzles of several shapes, each also with progress. */
    static List<Position> positions() {
        SamplePositions samples = new SamplePositions(1);
        List<Geometry> grids = new ArrayList<>(SamplePositions.geometries().subList(0, 6));
        grids.addAll(List.of(Geometry.classic(), Geometry.of(12)));
        List<Position> positions = new ArrayList<>();
        for (Geometry grid : grids) {
            Position puzzle = samples.hardPuzzle(grid);
            positions.addAll(List.of(puzzle, samples.along(puzzle, 1).get(0)));
        }
        return positions;
    }

    /** Returns a small grid for each kind of constraint. */
    static List<Position> constrained() {
        RandomClues clues = new RandomClues(1);
        List<Position> positions = new ArrayList<>();
        for (ConstraintKind kind : Product.KINDS.all()) {
            Geometry grid = clues.constrained(Geometry.of(4), List.of(kind), 2);
            positions.add(Position.builder(grid).build());
        }
        return positions;
    }

    /** Writes each position in each format that can hold it. A style follows the format's id after a colon. */
    static List<String> written(List<Position> positions, List<String> formats) {
        List<String> texts = new ArrayList<>();
        for (String format : formats) {
            String[] parts = format.split(":", -1);
            Map<String, String> style = parts.length == 1 ? Map.of() : Map.of("style", parts[1]);
            for (Position position : positions) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                try {
                    PuzzleWriter writer = new PuzzleWriter(
                            PuzzleWriter.format(Product.ENGINE.catalogue(), parts[0]), style, out, warning -> {});
                    writer.write(Puzzle.of(position).with(Puzzle.TITLE, "A title"));
                    writer.finish();
                    texts.add(out.toString(StandardCharsets.UTF_8));
                } catch (IllegalArgumentException | IOException cannotHoldIt) {
                    // Other formats give seeds of this shape.
                }
            }
        }
        return texts;
    }

    /** Returns the samples of a resource, which are parted by lines of four percent signs. */
    static List<String> samples(String name) {
        try (InputStream in = Seeds.class.getResourceAsStream(name)) {
            return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n%%%%\n", -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
