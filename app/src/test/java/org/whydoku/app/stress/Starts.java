package org.whydoku.app.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.testkit.RandomClues;
import org.whydoku.testkit.SamplePositions;

/** The puzzles of a soundness run: random ones, and the techniques' examples, since some patterns never come by chance. */
final class Starts {
    /** {@code exampleOf} is a technique's id, or empty. */
    record Start(Position position, String exampleOf) {}

    private static final int PUZZLES_FOR_AN_EXAMPLE = 2;

    private final List<Start> examples = new ArrayList<>();
    private final List<Geometry> variants = SamplePositions.geometries();
    private final SamplePositions samples;
    private final RandomClues clues;
    private final Random random;
    private int made;

    Starts(Path checkout, long seed) throws IOException {
        samples = new SamplePositions(seed);
        clues = new RandomClues(seed);
        random = new Random(seed);
        try (Stream<Path> plugins = Files.list(checkout.resolve("plugins/techniques"))) {
            for (Path plugin : plugins.sorted().toList()) {
                addExamples(plugin.resolve("src/test/resources/examples.tsv"));
            }
        }
        Collections.shuffle(examples, random);
    }

    /** Returns a new puzzle, the same with too few clues, and now and then an example. */
    List<Start> next(Family family) {
        Position puzzle = switch (family) {
            case CLASSIC -> samples.hardPuzzle(Geometry.classic());
            case VARIANTS -> samples.puzzle(variants.get(random.nextInt(variants.size())));
            case CONSTRAINTS -> samples.puzzle(constrained());
        };
        List<Start> starts = new ArrayList<>(List.of(new Start(puzzle, ""), new Start(samples.loosened(puzzle), "")));
        if (made++ % PUZZLES_FOR_AN_EXAMPLE == 0) {
            starts.add(examples.get(made / PUZZLES_FOR_AN_EXAMPLE % examples.size()));
        }
        return starts;
    }

    /** A third are killers, and the others mix up to three kinds. */
    private Geometry constrained() {
        Geometry grid = Geometry.of(random.nextBoolean() ? 6 : 9);
        if (random.nextInt(3) == 0) {
            return clues.constrained(grid, Product.kinds("cage"), 3 * grid.size());
        }
        List<ConstraintKind> kinds = new ArrayList<>(Product.KINDS.all());
        Collections.shuffle(kinds, random);
        return clues.constrained(grid, kinds.subList(0, 1 + random.nextInt(3)), grid.size() / 2);
    }

    private void addExamples(Path file) throws IOException {
        for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] fields = line.split("\t", -1);
                examples.add(new Start(PositionJson.read(JsonValue.parse(fields[3]), Product.KINDS), fields[0]));
            }
        }
    }
}
