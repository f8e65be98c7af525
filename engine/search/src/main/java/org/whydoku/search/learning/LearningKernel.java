package org.whydoku.search.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;
import org.whydoku.search.Cancellation;
import org.whydoku.search.Kernel;
import org.whydoku.search.rules.Definitions;
import org.whydoku.search.rules.RuleSet;

/**
 * Counts the solutions on one geometry by conflict-driven search with restarts. One instance serves one thread, and no
 * search depends on an earlier one.
 *
 * <p>Every free decision is a placement. After a solution the latest one is turned into a removal, and its level becomes
 * the <i>floor</i>, below which no backjump or restart goes. So no solution is met twice, and none needs to be stored.
 */
public final class LearningKernel implements Kernel {
    private static final int RESTART_UNIT = 30;
    // Under rules, making the same decisions again costs more.
    private static final int RESTART_UNIT_UNDER_RULES = 100;
    private static final int CHECK_EVERY = 1 << 7;

    private final Cancellation cancellation;
    private final Truths truths;
    private final Definitions definitions;
    private final Trail trail;
    private final Nogoods nogoods;
    private final Propagator propagator;
    private final Branching branching;
    private final Analysis analysis;
    private final Matching matching;
    private final int[] first;
    private int floor;
    private int matchedAt;
    private long branches;

    public LearningKernel(Geometry geometry, Cancellation cancellation) {
        this(geometry, RuleSet.whole(geometry), cancellation);
    }

    public LearningKernel(Geometry geometry, RuleSet rules, Cancellation cancellation) {
        this.cancellation = cancellation;
        truths = new Truths(geometry);
        FurtherChoices further = new FurtherChoices(truths.choiceCount);
        CageFacts.addTo(further, truths.size, rules.cages());
        BoundFacts bounds = new BoundFacts(truths, rules.boundedCells(), further);
        definitions = new Definitions(geometry);
        trail = new Trail(further.count());
        nogoods = new Nogoods(trail, further.nogoods);
        propagator = new Propagator(truths, trail, nogoods, rules, further, bounds);
        branching = new Branching(truths, trail, propagator.left);
        analysis = new Analysis(truths, trail, nogoods, propagator, branching);
        matching = new Matching(truths, propagator.left, trail);
        first = new int[truths.cellCount];
    }

    public Geometry geometry() {
        return truths.geometry;
    }

    /**
     * Returns the number of solutions up to the limit, or {@link SolutionCounter#UNKNOWN} after more than
     * {@code patience} dead ends in a row.
     */
    public long count(int[] candidates, long limit, long patience) {
        branching.reset(null, null);
        return search(candidates, null, limit, patience);
    }

    /** Does what {@link #count} does with a limit of 1, trying each cell's wanted digits first, in random order. */
    public long sample(int[] candidates, int @Nullable [] wanted, long seed, long patience) {
        SplittableRandom random = new SplittableRandom(seed);
        branching.reset(wanted, random);
        return search(candidates, random, 1, patience);
    }

    /** Returns every solution; or none, if there are more than the limit or the patience runs out. */
    public List<int[]> listAll(int[] candidates, int limit, long patience) {
        branching.reset(null, null);
        branches = 0;
        List<int[]> all = new ArrayList<>();
        long found = propagator.load(candidates) ? enumerate(limit + 1L, patience, all) : 0;
        return found == SolutionCounter.UNKNOWN || found > limit ? List.of() : all;
    }

    @Override
    public int[] solution() {
        return first.clone();
    }

    @Override
    public long branches() {
        return branches;
    }

    private long search(int[] candidates, @Nullable SplittableRandom random, long limit, long patience) {
        branches = 0;
        if (!propagator.load(candidates)) {
            return 0;
        }
        int[] narrowed = Arrays.copyOf(propagator.left, truths.cellCount);
        long orders = truths.geometry.diagramCount() > 0 ? 1 : Twins.settleOrder(truths.geometry, narrowed, random);
        if (orders > 1 && !propagator.load(narrowed)) {
            return 0;
        }
        long enough = (limit - 1) / orders + 1;
        long found = enumerate(enough, patience, null);
        return found == enough ? limit : found == SolutionCounter.UNKNOWN ? found : found * orders;
    }

    private long enumerate(long limit, long patience, @Nullable List<int[]> all) {
        floor = 0;
        matchedAt = -1;
        long found = 0;
        long deadEnds = 0;
        long restarts = 0;
        long restartUnit = truths.geometry.diagramCount() > 0 ? RESTART_UNIT_UNDER_RULES : RESTART_UNIT;
        long untilRestart = restartUnit;
        boolean alive = true;
        while (alive) {
            if (!propagator.propagate()) {
                if (trail.level > 0 && ++deadEnds > patience) {
                    return SolutionCounter.UNKNOWN;
                }
                untilRestart--;
                if (trail.level > floor) {
                    propagator.backTo(Math.max(floor, analysis.findConflict()));
                }
                alive = trail.level > floor ? learn() : turnLatestDecision();
            } else if (untilRestart <= 0) {
                untilRestart = restartUnit * luby(++restarts);
                alive = restart();
            } else if (!decide()) {
                definitions.requireMet(propagator.left);
                if (found == 0) {
                    readSolution(first);
                }
                if (all != null) {
                    all.add(readSolution(new int[first.length]));
                }
                deadEnds = 0;
                alive = ++found < limit && turnLatestDecision();
            }
        }
        return found;
    }

    private boolean decide() {
        int choice = branching.next();
        if (choice >= 0) {
            countBranch();
            trail.decide(Trail.placed(choice));
        }
        return choice >= 0;
    }

    private boolean learn() {
        int[] nogood = analysis.analyse();
        branching.afterConflict(trail.startOf(trail.level));
        int level = nogood.length == 1 ? 0 : trail.levels[Trail.choice(nogood[1])];
        propagator.backTo(Math.max(level, floor));
        nogoods.forgetIfFull();
        countBranch();
        if (nogood.length == 1) {
            trail.add(Trail.opposite(nogood[0]), Trail.NO_REASON);
        } else {
            trail.add(Trail.opposite(nogood[0]), Trail.reason(Trail.NOGOOD, nogoods.add(nogood, analysis.span())));
        }
        return true;
    }

    /** Moves on to the part of the search space that is left, and returns false if there is none. */
    private boolean turnLatestDecision() {
        for (int level = trail.level; level > 0; level--) {
            int decision = trail.facts[trail.startOf(level)];
            if (!Trail.isRemoval(decision)) {
                propagator.backTo(level - 1);
                countBranch();
                trail.decide(Trail.opposite(decision));
                floor = level;
                return true;
            }
        }
        return false;
    }

    private boolean restart() {
        propagator.backTo(floor);
        branching.afterRestart();
        propagator.rules.agenda.afterRestart();
        while (floor == 0 && matchedAt != trail.length) {
            matchedAt = trail.length;
            if (!matching.prune() || !propagator.propagate()) {
                return false;
            }
        }
        return true;
    }

    private int[] readSolution(int[] digits) {
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = Digits.first(propagator.left[cell]);
        }
        return digits;
    }

    private void countBranch() {
        if ((++branches & (CHECK_EVERY - 1)) == 0) {
            cancellation.check();
        }
    }

    /** Returns a term, counted from 1, of the series 1, 1, 2, 1, 1, 2, 4, 1, ... of Luby, Sinclair and Zuckerman. */
    private static long luby(long term) {
        long half = Long.highestOneBit(term);
        return term == 2 * half - 1 ? half : luby(term - half + 1);
    }
}
