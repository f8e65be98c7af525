package org.whydoku.engine.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.grid.Position;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.Engine;
import org.whydoku.engine.solve.StepSurvey;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.OwnStep;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** Asks the loaded techniques which of them a user's reasoning amounts to. */
final class Namer {
    final StepSurvey survey;

    private final Engine engine;
    private final Position position;
    private final Cancellation cancellation;
    private final String expected;
    private final List<LoadedTechnique> techniques = new ArrayList<>();

    Namer(Engine engine, Position position, String expected, Cancellation cancellation) {
        this.engine = engine;
        this.position = position;
        this.expected = expected;
        this.cancellation = cancellation;
        Profile all = engine.techniques().profile("all");
        survey = new StepSurvey(engine.solver(all, cancellation), position);
        engine.techniques().find(expected).ifPresent(techniques::add);
        techniques.addAll(all.techniques());
        // These have no pattern, and listing all their steps takes long.
        techniques.removeIf(technique -> Judge.worksByTrial(technique.id()));
    }

    /** Returns the first step that fits, of the expected technique or else the easiest up to this level. */
    Optional<Step> find(Level hardest, Predicate<Step> fits) {
        for (LoadedTechnique technique : techniques) {
            if (technique.source().level().compareTo(hardest) <= 0
                    || technique.id().equals(expected)) {
                Optional<Step> found =
                        survey.all(technique).stream().filter(fits).findFirst();
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** Names a chain after a pattern that rests on the same cells and houses, or else after its shape. */
    Step nameChain(Step own, String shape) {
        IntList truths = Footprint.truths(own.claims());
        return find(
                        Level.HARD,
                        step -> !step.assumesUniqueness()
                                && Footprint.truths(step.claims()).equals(truths))
                .map(found -> OwnStep.namedAfter(own, found.source()))
                .orElseGet(() -> named(own, shape));
    }

    Step named(Step own, String id) {
        return engine.techniques()
                .find(id)
                .map(technique -> OwnStep.namedAfter(own, technique.source()))
                .orElse(own);
    }

    Optional<LoadedTechnique> technique(Step own) {
        return engine.techniques().find(OwnStep.technique(own));
    }

    /** Returns the steps that the default path takes to a fact. */
    List<Step> pathTo(Fact fact) {
        Trace why = engine.solver(engine.techniques().profile(Techniques.DEFAULT_PROFILE), cancellation)
                .why(position, fact);
        return why.steps();
    }
}
