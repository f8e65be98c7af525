package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.ProofSize;
import org.whydoku.engine.trace.Step;

/** A beam search for short ways to finish: it keeps the few positions that are furthest on after so many steps. */
final class PathSearch {
    private static final int WIDTH = 1;
    private static final int STEPS_OF_A_TECHNIQUE = 150;
    private static final int FINALISTS = 24;
    private static final int MOST_PATHS = 8;

    /** Pruning may yet take so many steps off a path. */
    private static final int SPARE_STEPS = 3;

    private static final long WORK_LIMIT = 100_000_000;

    /** How much the position after the basics counts, beside the one after the singles. */
    private static final double BASICS = 1;

    /** How much more a digit weighs if it would finish the puzzle. */
    private static final double PRIZE = 20;

    /** How much more the cell or house counts in which a digit has the fewest rivals, as it will be placed there. */
    private static final double LEAST = 8;

    /** For a number of options, how open they are. It rises ever more slowly, so the last rivals count most. */
    private static final double[] OPENNESS = IntStream.rangeClosed(0, Geometry.MAX_SIZE)
            .mapToDouble(options -> options == 0 ? 0 : StrictMath.pow(options, 0.3) - 1)
            .toArray();

    /** The steps beyond easy ones that lead to a position, and how far from the end that is. */
    private record Route(List<Step> steps, double distance) {}

    private record Option(Step step, double distance, int moves) {}

    private final SolveContext context;
    private final TrailBoard board;
    private final PathPruner pruner;
    private final Basics basics;
    private final List<LoadedTechnique> allowed;
    private final ProofSize largest;
    private final double[] weights;
    private long spent;

    PathSearch(
            SolveContext context,
            PathPruner pruner,
            Profile profile,
            List<LoadedTechnique> allowed,
            ProofSize largest) {
        this.context = context;
        this.board = context.board;
        this.pruner = pruner;
        this.basics = new Basics(context, profile.upTo(Level.MEDIUM));
        this.allowed = allowed;
        this.largest = largest;
        weights = new double[board.geometry().cellCount()];
    }

    /** Returns whole paths that begin with the opening and then take about {@code toBeat} steps or fewer. Unchecked. */
    List<List<Step>> finish(List<Step> opening, int toBeat) {
        List<Step> start = opening.stream()
                .filter(step -> step.source().level() != Level.EASY)
                .toList();
        List<Route> beam = List.of(new Route(start, Double.MAX_VALUE));
        for (int depth = 1; depth < toBeat + SPARE_STEPS && !beam.isEmpty() && spent < 2 * WORK_LIMIT; depth++) {
            List<Route> next = new ArrayList<>();
            for (Route route : beam) {
                next.addAll(extend(route, next.isEmpty()));
            }
            next.sort(Comparator.comparingDouble(Route::distance));
            if (!next.isEmpty() && next.get(0).distance() == 0) {
                return next.stream()
                        .filter(route -> route.distance() == 0)
                        .limit(MOST_PATHS)
                        .map(this::play)
                        .toList();
            }
            beam = distinct(next, spent < WORK_LIMIT ? WIDTH : 1);
        }
        return List.of();
    }

    /** Routes at exactly the same distance have reached the same position, or as good as. */
    private static List<Route> distinct(List<Route> sorted, int count) {
        List<Route> kept = new ArrayList<>();
        for (Route route : sorted) {
            if (kept.size() < count
                    && (kept.isEmpty()
                            || route.distance() > kept.get(kept.size() - 1).distance() + 1e-9)) {
                kept.add(route);
            }
        }
        return kept;
    }

    private List<Step> play(Route route) {
        context.load(context.start());
        List<Step> path = new ArrayList<>();
        for (Step step : route.steps()) {
            pruner.takeEasySteps(path);
            board.apply(step.placements(), step.eliminations());
            path.add(step);
        }
        pruner.takeEasySteps(path);
        return path;
    }

    private List<Route> extend(Route route, boolean leads) {
        context.load(context.start());
        for (Step step : route.steps()) {
            pruner.skipEasySteps();
            board.apply(step.placements(), step.eliminations());
        }
        pruner.skipEasySteps();
        context.hasUnwitnessed();
        if (leads) {
            weigh();
        }
        List<Route> routes = new ArrayList<>();
        for (Option option : options()) {
            List<Step> steps = new ArrayList<>(route.steps());
            steps.add(option.step());
            routes.add(new Route(steps, option.distance() + BASICS * distanceAfter(option.step(), true)));
        }
        return routes;
    }

    /** Returns the steps that lead furthest by singles alone. Easier techniques come first, and end the search if they finish. */
    private List<Option> options() {
        List<Option> options = new ArrayList<>();
        boolean finished = false;
        for (int index = 0; index < allowed.size() && !finished; index++) {
            context.cancellation.check();
            for (Step step : context.finder.proposals(allowed.get(index), STEPS_OF_A_TECHNIQUE)) {
                ProofSize size = ProofSize.of(step);
                if (size.isWithin(largest)) {
                    options.add(new Option(step, distanceAfter(step, false), size.moves()));
                    finished |= options.get(options.size() - 1).distance() == 0;
                }
            }
            spent += context.finder.spent() + board.geometry().cellCount();
        }
        options.sort(Comparator.comparingDouble(Option::distance).thenComparingInt(Option::moves));
        List<Option> finalists = new ArrayList<>();
        for (Option option : options) {
            boolean repeats =
                    !finalists.isEmpty() && finalists.get(finalists.size() - 1).distance() == option.distance();
            if (finalists.size() < FINALISTS && (!repeats || option.distance() == 0)) {
                finalists.add(option);
            }
        }
        return finalists;
    }

    private double distanceAfter(Step step, boolean withBasics) {
        board.choose();
        board.apply(step.placements(), step.eliminations());
        board.setSingletons();
        if (withBasics) {
            basics.play();
        }
        double distance = distance();
        board.undo();
        return distance;
    }

    /** Weighs each candidate of the solution by how much would follow from it, since a solve ends on such a one. */
    private void weigh() {
        Arrays.fill(weights, 1);
        double now = distance();
        double[] prizes = new double[weights.length];
        for (int cell = 0; cell < weights.length; cell++) {
            int known = board.candidates(cell) & board.witnessed(cell);
            if (known != 0) {
                board.choose();
                board.apply(IntArrayList.newListWith(Candidate.of(cell, Digits.first(known))), new IntArrayList(0));
                board.setSingletons();
                prizes[cell] = 1 - distance() / now;
                board.undo();
            }
        }
        Arrays.setAll(weights, cell -> 1 + PRIZE * prizes[cell]);
    }

    /** Adds up the rivals that each digit of the solution still has in its cell and its houses. */
    private double distance() {
        Geometry geometry = board.geometry();
        double distance = 0;
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int known = board.candidates(cell) & board.witnessed(cell);
            double open = openness(board.candidates(cell));
            double sum = open;
            double least = open;
            for (int index = 0; known != 0 && index < geometry.houseCountOf(cell); index++) {
                open = openness(board.positions(geometry.houseOf(cell, index), Digits.first(known)));
                sum += open;
                least = Math.min(least, open);
            }
            distance += weights[cell] * (sum + LEAST * least);
        }
        return distance;
    }

    private static double openness(int options) {
        return OPENNESS[Integer.bitCount(options)];
    }
}
