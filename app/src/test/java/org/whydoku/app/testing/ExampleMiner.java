package org.whydoku.app.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.app.host.Host;
import org.whydoku.engine.Engine;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.PuzzleMaker;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Counter;

/**
 * Finds lines for a plugin's {@code examples.tsv}: puzzles in which a technique applies where the basics stall. That holds
 * in any disguise. The arguments are the plugins' folder, the technique, how many, a seed, and any puzzles to start from.
 */
public final class ExampleMiner {
    private static final int MOST_DROPPED = 3;
    /** A walk from puzzle to puzzle starts again after this many, so that it does not lose the pattern for good. */
    private static final int LONGEST_WALK = 6;

    private final Counter counter = new Counter(new Cancellation());
    private final Engine engine;
    private final Solver basics;
    private final Solver practised;
    private final Random random;

    ExampleMiner(Engine engine, String technique, long seed) {
        this.engine = engine;
        basics = engine.solver(engine.techniques().profile("basics"), new Cancellation());
        practised = engine.solver(engine.techniques().only(List.of(technique)), new Cancellation());
        random = new Random(seed);
    }

    public static void main(String[] arguments) {
        Engine engine = new Engine(Host.load(Path.of(arguments[0])).catalogue(), fault -> {});
        List<Position> starts = List.of(arguments).subList(4, arguments.length).stream()
                .map(Position::parse)
                .toList();
        new ExampleMiner(engine, arguments[1], Long.parseLong(arguments[3]))
                .mine(Integer.parseInt(arguments[2]), starts)
                .forEach(puzzle -> System.out.println(arguments[1] + "\t" + puzzle.givensText()));
    }

    /** Without puzzles to start from, it starts from random ones. */
    List<Position> mine(int count, List<Position> starts) {
        PuzzleMaker maker =
                new PuzzleMaker(Order.builder(Geometry.classic()).build(), engine.catalogue(), basics.services());
        Set<Position> seen = new HashSet<>(starts);
        List<Position> found = new ArrayList<>();
        while (found.size() < count) {
            Position puzzle =
                    starts.isEmpty() ? maker.make(random.nextLong(), 0) : starts.get(random.nextInt(starts.size()));
            for (int walked = 0; walked < LONGEST_WALK; walked++) {
                puzzle = neighbourOf(puzzle);
                if (seen.add(puzzle) && showsTechnique(puzzle)) {
                    found.add(puzzle);
                    break;
                }
            }
        }
        return found;
    }

    private boolean showsTechnique(Position puzzle) {
        Trace trace = basics.explain(puzzle, false);
        return trace.status() == Status.STUCK
                && !practised
                        .hint(new Replay(puzzle, trace.steps()).end())
                        .steps()
                        .isEmpty();
    }

    /** Drops a few clues, fills the grid anew, and digs again: first the new digits, and then the old clues. */
    private Position neighbourOf(Position puzzle) {
        List<Integer> cells = new ArrayList<>(
                IntStream.range(0, puzzle.geometry().cellCount()).boxed().toList());
        Collections.shuffle(cells, random);
        Position.Builder fewer = puzzle.toBuilder();
        cells.stream()
                .filter(cell -> puzzle.given(cell) != 0)
                .limit(1 + random.nextInt(MOST_DROPPED))
                .forEach(cell -> fewer.given(cell, 0));
        Position kept = fewer.build();
        counter.sample(kept.geometry(), Counter.candidatesOf(kept), random.nextLong(), Long.MAX_VALUE);
        int[] solution = counter.solution();
        Position.Builder dug = Position.builder(kept.geometry());
        cells.forEach(cell -> dug.given(cell, solution[cell]));
        cells.sort((one, other) -> Boolean.compare(kept.given(one) != 0, kept.given(other) != 0));
        for (int cell : cells) {
            if (counter.count(dug.given(cell, 0).build(), 2) != 1) {
                dug.given(cell, solution[cell]);
            }
        }
        return dug.build();
    }
}
