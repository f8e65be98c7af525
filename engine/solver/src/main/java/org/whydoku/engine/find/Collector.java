package org.whydoku.engine.find;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Source;
import org.whydoku.engine.trace.Step;
import org.whydoku.search.Cancellation;

/** The sink of one search: keeps the best step, or all distinct ones, and meters the work. */
final class Collector implements Findings {
    private static final long UNITS_BETWEEN_CHECKS = 100_000;

    /** What a search is for. */
    enum Want {
        /** Only what the best step places and removes. */
        CONCLUSION,
        BEST,
        ALL
    }

    private record Found(Step step, int complexity, int gain) {}

    private final Board board;
    private final Cancellation cancellation;
    private final Drafter drafter;
    private final Map<IntList, Found> distinct = new LinkedHashMap<>();

    private Source source = Source.MOVE;
    private Draft best = new Draft();
    private int bestComplexity;
    private boolean wantsAll;
    private boolean shown;
    private int limit;
    private int taken;
    private long budget;
    private long spent;
    private long nextCheck;

    Collector(Board board, Cancellation cancellation) {
        this.board = board;
        this.cancellation = cancellation;
        drafter = new Drafter(board, this);
    }

    /** Gets ready for a search that stops after {@code limit} steps. */
    void begin(LoadedTechnique technique, Want want, int limit) {
        this.source = technique.source();
        wantsAll = want == Want.ALL;
        shown = want != Want.CONCLUSION;
        this.limit = limit;
        budget = technique.technique().budget();
        taken = 0;
        spent = 0;
        nextCheck = UNITS_BETWEEN_CHECKS;
        if (wantsAll) {
            distinct.clear();
        }
    }

    boolean isShown() {
        return shown;
    }

    boolean foundAny() {
        return taken > 0;
    }

    boolean gaveUp() {
        return spent > budget || (wantsAll && taken >= limit);
    }

    long spent() {
        return spent;
    }

    Draft best() {
        return best;
    }

    /** Returns the steps found, the best first. */
    List<Step> steps() {
        if (!wantsAll) {
            return foundAny() ? List.of(best.toStep(source, board)) : List.of();
        }
        List<Found> found = new ArrayList<>(distinct.values());
        found.sort(Comparator.comparingInt(Found::complexity).thenComparingInt(each -> -each.gain()));
        return found.stream().map(Found::step).toList();
    }

    boolean take(Draft draft) {
        if (taken < limit && !draft.isEmpty()) {
            int complexity = draft.complexity();
            if (wantsAll) {
                keepIfDistinct(draft, complexity);
            } else {
                if (taken == 0
                        || complexity < bestComplexity
                        || (complexity == bestComplexity && draft.gain() > best.gain())) {
                    best = drafter.exchange(best);
                    bestComplexity = complexity;
                }
                taken++;
            }
        }
        drafter.cleared();
        return taken < limit && spend(1);
    }

    @Override
    public StepBuilder step() {
        return drafter.cleared();
    }

    @Override
    public boolean wantsAll() {
        return wantsAll;
    }

    @Override
    public boolean spend(long units) {
        spent += Math.max(0, Math.min(units, Integer.MAX_VALUE));
        if (spent >= nextCheck) {
            nextCheck = spent + UNITS_BETWEEN_CHECKS;
            cancellation.check();
        }
        return spent <= budget;
    }

    private void keepIfDistinct(Draft draft, int complexity) {
        IntList conclusions = draft.conclusions();
        Found known = distinct.get(conclusions);
        if (known == null || complexity < known.complexity()) {
            distinct.put(conclusions, new Found(draft.toStep(source, board), complexity, draft.gain()));
            taken = distinct.size();
        }
    }
}
