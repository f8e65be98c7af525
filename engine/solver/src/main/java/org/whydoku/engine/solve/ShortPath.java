package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/**
 * Finds a path with few steps beyond singles, and none of a harder level than the default path needs. It prunes both
 * the default path and one that always takes the step that achieves most, and keeps the shorter.
 */
final class ShortPath {
    private static final int STEPS_COMPARED = 40;
    private static final long WORK_LIMIT = 2_000_000_000;

    private final SolveContext context;
    private final TrailBoard board;
    private final Profile profile;
    private final PathPruner pruner;
    private long spent;

    ShortPath(SolveContext context, Profile profile) {
        this.context = context;
        this.board = context.board;
        this.profile = profile;
        List<LoadedTechnique> easy = new ArrayList<>(profile.techniques());
        easy.removeIf(technique -> technique.source().level() != Level.EASY);
        pruner = new PathPruner(context, easy);
    }

    /** Shortens the default path. One that guesses or does not finish stays as it is. */
    Trace shorten(Trace whole) {
        if (whole.status() != Status.SOLVED || !whole.steps().stream().allMatch(Step::isDeduction)) {
            return whole;
        }
        List<Step> shortest = pruner.prune(whole.steps());
        if (beyondSingles(shortest) > 1) {
            List<Step> greedy = greedyPath(allowedBy(whole));
            List<Step> pruned = greedy == null ? shortest : pruner.prune(greedy);
            shortest = beyondSingles(pruned) < beyondSingles(shortest) ? pruned : shortest;
        }
        return whole.withSteps(shortest);
    }

    /** The extreme level has no upper end, so within it nothing is allowed that comes after the hardest one used. */
    private List<LoadedTechnique> allowedBy(Trace whole) {
        List<LoadedTechnique> techniques = profile.techniques();
        int last = 0;
        Level hardest = Level.EASY;
        for (int index = 0; index < techniques.size(); index++) {
            LoadedTechnique technique = techniques.get(index);
            if (whole.steps().stream().anyMatch(step -> step.is(technique.source()))) {
                last = index;
                hardest = technique.source().level().compareTo(hardest) > 0
                        ? technique.source().level()
                        : hardest;
            }
        }
        List<LoadedTechnique> allowed = new ArrayList<>();
        for (int index = 0; index < techniques.size(); index++) {
            Level level = techniques.get(index).source().level();
            if (level != Level.EASY && level.compareTo(hardest) <= 0 && (level != Level.EXTREME || index <= last)) {
                allowed.add(techniques.get(index));
            }
        }
        return allowed;
    }

    private @Nullable List<Step> greedyPath(List<LoadedTechnique> allowed) {
        context.load(context.start());
        List<Step> path = new ArrayList<>();
        for (pruner.takeEasySteps(path); !board.isSolved(); pruner.takeEasySteps(path)) {
            Step step = mostProductive(allowed);
            if (step == null || spent > WORK_LIMIT) {
                return null;
            }
            board.apply(step.placements(), step.eliminations());
            path.add(step);
        }
        return path;
    }

    private @Nullable Step mostProductive(List<LoadedTechnique> allowed) {
        context.hasUnwitnessed();
        Step best = null;
        int bestGain = 0;
        for (LoadedTechnique technique : allowed) {
            for (Step step : context.finder.all(technique, STEPS_COMPARED)) {
                board.choose();
                int mark = board.trailSize();
                board.apply(step.placements(), step.eliminations());
                board.setSingletons();
                int gain = board.removedSince(mark).size();
                boolean finishes = board.isSolved();
                board.undo();
                if (finishes) {
                    return step;
                }
                if (gain > bestGain) {
                    best = step;
                    bestGain = gain;
                }
            }
            spent += context.finder.spent();
        }
        return best;
    }

    private static long beyondSingles(List<Step> path) {
        return path.stream().filter(step -> !step.isSingle()).count();
    }
}
