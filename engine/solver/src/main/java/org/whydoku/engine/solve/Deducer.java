package org.whydoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;

/**
 * Finds the next deduction of one solve: the best step of the first technique that has any.
 *
 * <p>A proper puzzle of up to 9x9 gets all the logic it needs. Any other could keep the costly techniques busy for
 * hours, so they are set aside once the solve has spent a fixed amount of work.
 */
final class Deducer {
    private static final long WORK_IF_PROPER = 1_000_000_000;
    private static final long WORK_OTHERWISE = 150_000_000;

    private final SolveContext context;
    private final LoadedTechnique[] techniques;
    private final List<String> gaveUp = new ArrayList<>();
    private final @Nullable Rests rests;
    private @Nullable Step found;
    private boolean skippedAny;
    private long spent;
    private boolean cheapOnly;

    Deducer(SolveContext context, List<LoadedTechnique> techniques) {
        this.context = context;
        this.techniques = context.ladder(techniques);
        rests = context.board.geometry().size() > 9 ? new Rests(this.techniques.length) : null;
    }

    /** Returns the next step, checked and not yet applied; or null if there is none. */
    @Nullable
    Step next() {
        return firstThatFinds(false) == null ? null : found;
    }

    /** Applies the step that {@link #next} would give, and returns its technique; or null if there is none. */
    @Nullable
    LoadedTechnique applyNext() {
        return firstThatFinds(true);
    }

    /** Returns the techniques that did not look everywhere in the latest round. */
    List<String> gaveUp() {
        return List.copyOf(gaveUp);
    }

    void keepToCheapTechniques() {
        cheapOnly = true;
    }

    /** No solve is stuck because a technique was resting. */
    private @Nullable LoadedTechnique firstThatFinds(boolean apply) {
        LoadedTechnique technique = round(apply);
        if (technique == null && skippedAny && rests != null) {
            rests.end();
            return round(apply);
        }
        return technique;
    }

    private @Nullable LoadedTechnique round(boolean apply) {
        if (!gaveUp.isEmpty()) {
            gaveUp.clear();
        }
        skippedAny = false;
        for (int index = 0; index < techniques.length; index++) {
            LoadedTechnique technique = techniques[index];
            if (rests != null && rests.skips(index)) {
                skippedAny = true;
            } else if (admits(technique)) {
                boolean finds = account(technique, apply ? context.finder.applyBest(technique) : find(technique));
                if (rests != null) {
                    rests.note(index, finds, context.finder.spent());
                }
                if (finds) {
                    return technique;
                }
            }
        }
        return null;
    }

    private boolean find(LoadedTechnique technique) {
        List<Step> steps = context.finder.best(technique);
        found = steps.isEmpty() ? null : steps.get(0);
        return found != null;
    }

    private boolean admits(LoadedTechnique technique) {
        if (technique.source().level().compareTo(Level.MEDIUM) <= 0) {
            return true;
        }
        if (cheapOnly || spent > workLimit()) {
            gaveUp.add(technique.id());
            return false;
        }
        return context.hasUnwitnessed();
    }

    private long workLimit() {
        if (!context.search().isProper() || context.board.choicePoints() > 0) {
            return WORK_OTHERWISE;
        }
        return context.board.geometry().size() <= 9 ? Long.MAX_VALUE : WORK_IF_PROPER;
    }

    private boolean account(LoadedTechnique technique, boolean finds) {
        // Even a search that charges nothing looks at the whole grid.
        spent += context.finder.spent() + context.board.geometry().cellCount();
        if (!finds && context.finder.gaveUp()) {
            gaveUp.add(technique.id());
        }
        return finds;
    }
}
