package org.whydoku.engine.solve;

import java.util.BitSet;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Answer;
import org.whydoku.engine.trace.Fact;
import org.whydoku.engine.trace.Replay;
import org.whydoku.engine.trace.Solutions;
import org.whydoku.engine.trace.Status;
import org.whydoku.engine.trace.Step;
import org.whydoku.engine.trace.Trace;
import org.whydoku.search.Cancellation;

/** Cuts a trace down to the steps that one fact rests on; or its opposite, if the fact is false. */
public final class Why {
    private Why() {}

    /** Returns the slice, with its {@link Trace#answer}. It has no steps if the start already shows the fact. */
    public static Trace slice(Trace whole, Fact asked, Cancellation cancellation) {
        Replay replay = new Replay(whole.start(), whole.steps());
        Position end = replay.end();
        Fact fact = asked.digit() == 0 ? new Fact(asked.cell(), end.value(asked.cell()), true) : asked;
        boolean placed = fact.digit() != 0 && end.value(fact.cell()) == fact.digit();
        if (fact.digit() == 0 || (!placed && Digits.has(end.candidates(fact.cell()), fact.digit()))) {
            return answered(whole, List.of(), new Answer(asked, Answer.Kind.OPEN));
        }
        Answer answer = new Answer(fact, placed == fact.placed() ? Answer.Kind.TRUE : Answer.Kind.FALSE);
        int cause = replay.cause(fact.candidate());
        if (cause == Replay.NO_STEP) {
            return answered(whole, List.of(), answer);
        }
        BitSet support = replay.support(cause);
        List<Step> steps = support.stream().mapToObj(whole.steps()::get).toList();
        if (Step.standOnGuess(steps) && !Solutions.ONE.equals(whole.solutions())) {
            return answered(whole, List.of(), new Answer(asked, Answer.Kind.OPEN));
        }
        Trace slice = answered(whole, steps, answer);
        // A proof may lean on more than it cites, such as a candidate being the last in sight of its peers.
        boolean standsAlone = new Verifier(cancellation)
                .firstFault(slice.withSolutions(null), "")
                .isEmpty();
        return standsAlone ? slice : answered(whole, whole.steps().subList(0, cause + 1), answer);
    }

    private static Trace answered(Trace whole, List<Step> steps, Answer answer) {
        return new Trace(whole.start(), steps, Status.PARTIAL, whole.solutions(), List.of(), whole.heading(), answer);
    }
}
