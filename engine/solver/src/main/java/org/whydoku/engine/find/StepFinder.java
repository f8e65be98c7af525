package org.whydoku.engine.find;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;
import org.whydoku.checker.Checker;
import org.whydoku.checker.Verdict;
import org.whydoku.engine.board.TrailBoard;
import org.whydoku.engine.find.Collector.Want;
import org.whydoku.engine.guard.PluginFailedException;
import org.whydoku.engine.guard.Watch;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.TrialAndError;
import org.whydoku.search.Cancellation;

/** Runs one technique at a time on one board. No step leaves here unless the checker has accepted it. */
public final class StepFinder {
    /** How many steps of a technique are compared when one is wanted. */
    private static final int COMPARED = 32;

    private final TrailBoard board;
    private final BooleanSupplier hasOneSolution;
    private final Faults faults;
    private final Cancellation cancellation;
    private final IdentityHashMap<Technique, StrategyCall> calls = new IdentityHashMap<>();
    private Collector collector;
    private @Nullable StrategyCall latest;
    private Level appliedLevel = Level.EASY;

    /** {@code hasOneSolution} speaks of the puzzle that is on the board at the time of asking. */
    public StepFinder(TrailBoard board, BooleanSupplier hasOneSolution, Faults faults, Cancellation cancellation) {
        this.board = board;
        this.hasOneSolution = hasOneSolution;
        this.faults = faults;
        this.cancellation = cancellation;
        collector = new Collector(board, cancellation);
    }

    /** Returns the technique's best step, if it has one. */
    public List<Step> best(LoadedTechnique technique) {
        return search(technique, Want.BEST, compared(technique.technique())) ? checked(technique) : List.of();
    }

    /** Returns up to {@code limit} distinct steps of the technique, the best first. */
    public List<Step> all(LoadedTechnique technique, int limit) {
        return search(technique, Want.ALL, limit) ? checked(technique) : List.of();
    }

    /** Returns what {@link #all} would, to choose from. A bundled plugin's steps are unchecked: check the one chosen. */
    public List<Step> proposals(LoadedTechnique technique, int limit) {
        if (!technique.offer().origin().trusted()) {
            return all(technique, limit);
        }
        return search(technique, Want.ALL, limit) ? collector.steps() : List.of();
    }

    /**
     * Applies the step that {@link #best} would give, and returns whether there was one. For a bundled plugin the step
     * is neither built nor checked, which is what makes rating a long list fast.
     */
    public boolean applyBest(LoadedTechnique technique) {
        if (!search(technique, Want.CONCLUSION, compared(technique.technique()))) {
            return false;
        }
        if (technique.offer().origin().trusted() && !mayBeGradedUp(technique)) {
            appliedLevel = technique.source().level();
            board.apply(collector.best().placements, collector.best().eliminations);
            return true;
        }
        List<Step> steps = checked(technique);
        for (Step step : steps) {
            appliedLevel = step.source().level();
            board.apply(step.placements(), step.eliminations());
        }
        return !steps.isEmpty();
    }

    /** Returns the level of the step that {@link #applyBest} applied last. See {@link TrialAndError}. */
    public Level appliedLevel() {
        return appliedLevel;
    }

    /** Switches off the strategy whose search a solve was given up in. */
    public void blameForHanging(Watch.AbandonedException hang) {
        blameFor(requireNonNull(latest).technique, hang);
    }

    private boolean mayBeGradedUp(LoadedTechnique technique) {
        return technique.source().level() != Level.EXTREME && collector.best().setsTried() >= TrialAndError.FEWEST_SETS;
    }

    /** Returns whether the latest search stopped short of looking everywhere. */
    public boolean gaveUp() {
        return collector.gaveUp();
    }

    /** Returns the work that the latest search spent. */
    public long spent() {
        return collector.spent();
    }

    private static int compared(Technique technique) {
        return technique.level() == Level.EASY || technique.profile().isPresent() ? 1 : COMPARED;
    }

    private boolean search(LoadedTechnique technique, Want want, int limit) {
        collector.begin(technique, want, limit);
        if (faults.isSwitchedOff(technique) || !applies(technique.technique())) {
            return false;
        }
        StrategyCall call = calls.get(technique.technique());
        if (call == null) {
            call = new StrategyCall(technique, board);
            calls.put(technique.technique(), call);
        }
        latest = call;
        try {
            call.find(collector);
            return collector.foundAny();
        } catch (Watch.DismissedError dismissed) {
            throw dismissed;
        } catch (Throwable thrown) {
            blameFor(technique, thrown);
            return false;
        }
    }

    /** A constraint may forbid the twin on which a uniqueness argument rests. */
    private boolean applies(Technique technique) {
        if (board.geometry().hasConstraints()) {
            return !technique.assumesUniqueness();
        }
        return !technique.needsConstraints() && (!technique.assumesUniqueness() || hasOneSolution.getAsBoolean());
    }

    private List<Step> checked(LoadedTechnique technique) {
        List<Step> steps;
        try {
            steps = collector.steps();
        } catch (RuntimeException thrown) {
            blameFor(technique, thrown);
            return List.of();
        }
        Checker checker = Checker.of(board, hasOneSolution);
        for (Step step : steps) {
            cancellation.check();
            Verdict verdict = checker.check(
                    step.placements().toArray(), step.eliminations().toArray(), step.claims());
            if (!verdict.isValid()) {
                String kind =
                        verdict.kind() == Verdict.Kind.INVALID ? "an invalid proof" : "a proof too large to check";
                blame(
                        technique,
                        Fault.Kind.BAD_PROOF,
                        "gave " + kind + " for " + step.conclusion(board.geometry()) + " (" + verdict.reason() + ")");
                return List.of();
            }
        }
        return steps.stream()
                .map(step -> TrialAndError.graded(step, () -> checker))
                .toList();
    }

    private void blameFor(LoadedTechnique technique, Throwable thrown) {
        // A strategy lets the run's cancellation pass, and that is no fault. One that hangs past it is at fault.
        boolean hung = thrown instanceof Watch.AbandonedException;
        if (hung) {
            requireNonNull(latest).evict();
        } else {
            cancellation.check();
        }
        blame(technique, hung ? Fault.Kind.NEVER_RETURNED : Fault.Kind.THREW, PluginFailedException.describe(thrown));
        cancellation.check();
    }

    private void blame(LoadedTechnique technique, Fault.Kind kind, String what) {
        // The strategy may still hold on to the old sink.
        collector = new Collector(board, cancellation);
        faults.add(new Fault(technique, kind, what, board.snapshot()));
    }
}
