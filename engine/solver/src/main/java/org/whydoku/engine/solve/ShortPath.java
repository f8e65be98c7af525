package org.whydoku.engine.solve;

import java.util.List;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.trace.ProofSize;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;

/**
 * Finds a path with few steps beyond singles, none of them larger than the default path's largest. It prunes both the
 * default path and those that a {@link PathSearch} finds, and keeps the shortest.
 */
final class ShortPath {
    /** A technique that may spend this much on one search is too slow to be asked for all its steps again and again. */
    private static final long SLOW_BUDGET = 100_000_000;

    private final SolveContext context;
    private final Profile profile;
    private final PathPruner pruner;

    ShortPath(SolveContext context, Profile profile) {
        this.context = context;
        this.profile = profile;
        pruner = new PathPruner(context, profile.upTo(Level.EASY));
    }

    /** Shortens the default path. One that guesses or does not finish stays as it is. */
    Trace shorten(Trace whole) {
        if (whole.status() != Status.SOLVED || !whole.steps().stream().allMatch(Step::isDeduction)) {
            return whole;
        }
        List<Step> shortest = pruner.prune(whole.steps(), whole.steps());
        if (beyondSingles(shortest) > 1) {
            List<Step> opening = shortest.subList(0, afterLastSlowStep(shortest));
            PathSearch search =
                    new PathSearch(context, pruner, profile, allowedBy(whole), ProofSize.largest(whole.steps()));
            for (List<Step> path : search.finish(opening, beyondSingles(shortest) - beyondSingles(opening))) {
                List<Step> pruned = pruner.prune(path, shortest);
                shortest = beyondSingles(pruned) < beyondSingles(shortest) ? pruned : shortest;
            }
        }
        return whole.withSteps(shortest);
    }

    /** A path of basics stays one. Any other may go a level higher, since the limit on size keeps its steps as easy to read. */
    private List<LoadedTechnique> allowedBy(Trace whole) {
        Level hardest = Level.EASY;
        for (LoadedTechnique technique : profile.techniques()) {
            Source source = technique.source();
            if (source.level().compareTo(hardest) > 0 && whole.steps().stream().anyMatch(step -> step.is(source))) {
                hardest = source.level();
            }
        }
        Level ceiling = switch (hardest) {
            case EASY, MEDIUM -> hardest;
            case HARD -> Level.VERY_HARD;
            case VERY_HARD, EXTREME -> Level.EXTREME;
        };
        return profile.upTo(ceiling).stream()
                .filter(technique -> technique.source().level() != Level.EASY && !isSlow(technique))
                .toList();
    }

    private int afterLastSlowStep(List<Step> path) {
        List<LoadedTechnique> slow =
                profile.techniques().stream().filter(ShortPath::isSlow).toList();
        int end = 0;
        for (int index = 0; index < path.size(); index++) {
            Step step = path.get(index);
            end = slow.stream().anyMatch(technique -> step.is(technique.source())) ? index + 1 : end;
        }
        return end;
    }

    private static boolean isSlow(LoadedTechnique technique) {
        return technique.technique().budget() > SLOW_BUDGET;
    }

    private static int beyondSingles(List<Step> path) {
        return (int) path.stream().filter(step -> !step.isSingle()).count();
    }
}
