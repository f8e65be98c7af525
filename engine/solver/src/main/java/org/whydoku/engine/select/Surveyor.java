package org.whydoku.engine.select;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.Bag;
import org.eclipse.collections.impl.bag.mutable.HashBag;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/** Answers what is asked of the puzzles of a list, and rates each only once on a scale. It serves one thread. */
public final class Surveyor {
    private final Engine engine;
    private final Solver solver;
    private final Services services;
    private final Map<String, Rating> ratings = new HashMap<>();
    private @Nullable Position rated;

    public Surveyor(Engine engine, Cancellation cancellation) {
        this.engine = engine;
        solver = engine.solver(engine.techniques().profile(Techniques.DEFAULT_PROFILE), cancellation);
        services = solver.services();
    }

    /** Returns the number of cells whose clue rules anything out, which for a Sukaku is more than its givens. */
    public static int clues(Position puzzle) {
        return puzzle.isSukaku() ? clueCells(puzzle).cardinality() : puzzle.clueCount();
    }

    public static boolean hasSymmetry(Position puzzle, Symmetry symmetry) {
        return symmetry == Symmetry.NONE
                ? Symmetry.of(puzzle.geometry(), clueCells(puzzle)) == Symmetry.NONE
                : symmetry.holds(puzzle.geometry(), clueCells(puzzle));
    }

    /** Returns whether the puzzle has one solution, and would have more without any one of its clue cells. */
    public boolean isMinimal(Position position) {
        Position puzzle = position.puzzle();
        int[] clues = new int[puzzle.geometry().cellCount()];
        for (int cell = 0; cell < clues.length; cell++) {
            clues[cell] = puzzle.givenCandidates(cell);
        }
        if (services.counter().count(puzzle.geometry(), clues, 2) != 1) {
            return false;
        }
        int[] solution = services.counter().solution();
        return clueCells(puzzle).stream()
                .noneMatch(cell -> services.counter().isForced(puzzle.geometry(), clues, solution, cell));
    }

    /** Returns how often the default path uses each technique before it would guess, with none left out, easiest first. */
    public Map<String, Integer> uses(Position puzzle) {
        Bag<Technique> steps =
                HashBag.newBag(services.path(puzzle, services.profile()).steps());
        Map<String, Integer> uses = new LinkedHashMap<>();
        services.profile().forEach(technique -> uses.put(technique.id(), steps.occurrencesOf(technique)));
        return uses;
    }

    public boolean isSolvedBy(Position puzzle, Profile profile) {
        return path(puzzle, profile).isSolved();
    }

    /** Returns whether the basics stall, and finish after some one step that is no last resort. */
    public boolean hasOneStepSolution(Position puzzle) {
        Profile basics = engine.techniques().profile("basics");
        LogicPath opening = path(puzzle, basics);
        if (opening.isSolved()) {
            return false;
        }
        Position stalled = opening.positionBefore(opening.steps().size());
        for (LoadedTechnique technique : solver.profile().techniques()) {
            if (technique.source().level() == Level.EXTREME) {
                continue;
            }
            for (Step step : new StepSurvey(solver, stalled).all(technique)) {
                if (step.source().level() != Level.EXTREME
                        && isSolvedBy(new Replay(stalled, List.of(step)).end(), basics)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, if the scale cannot rate the puzzle. */
    public Rating rating(String scale, Position puzzle) {
        return ratingsOf(puzzle).computeIfAbsent(scale, id -> solver.rate(id, puzzle, Map.of()));
    }

    public Rating rating(Purpose purpose, Position puzzle) {
        return rating(Scales.require(purpose, engine.catalogue()), puzzle);
    }

    /** Takes a rating that is known already, so that asking for it next costs nothing. */
    public void recall(Position puzzle, Purpose purpose, double value, Level level) {
        ratingsOf(puzzle)
                .put(
                        Scales.require(purpose, engine.catalogue()),
                        new Rating(value, "", Map.of("level", level.id()), Map.of()));
    }

    public Level level(Position puzzle) {
        Object level = rating(Purpose.LEVEL, puzzle).fields().get("level");
        return Level.byId(String.valueOf(level))
                .orElseThrow(() -> new IllegalArgumentException("the rating scale gives no level"));
    }

    /** Returns the one solution's placements after each of which the profile finishes; null if there is not just one. */
    public int @Nullable [] backdoors(Position puzzle, Profile profile) {
        if (services.counter().count(puzzle, 2) != 1) {
            return null;
        }
        int[] solution = services.counter().solution();
        return IntStream.range(0, solution.length)
                .filter(cell -> puzzle.value(cell) == 0)
                .filter(cell -> isSolvedBy(
                        puzzle.toBuilder().place(cell, solution[cell]).build(), profile))
                .map(cell -> Candidate.of(cell, solution[cell]))
                .toArray();
    }

    private Map<String, Rating> ratingsOf(Position puzzle) {
        if (!puzzle.equals(rated)) {
            ratings.clear();
            rated = puzzle;
        }
        return ratings;
    }

    private LogicPath path(Position puzzle, Profile profile) {
        return services.path(
                puzzle,
                profile.techniques().stream().map(LoadedTechnique::technique).toList());
    }

    private static BitSet clueCells(Position puzzle) {
        BitSet cells = new BitSet();
        for (int cell = 0; cell < puzzle.geometry().cellCount(); cell++) {
            cells.set(
                    cell,
                    puzzle.givenCandidates(cell) != Digits.all(puzzle.geometry().size()));
        }
        return cells;
    }
}
