package org.whydoku.testkit;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.whydoku.testkit.Problem.Kind;

/** The running count of one trial. */
final class Tally {
    private final String kind;
    private final String id;
    private final LongArrayList nanos = new LongArrayList();
    private final Map<Kind, Problem> problems = new EnumMap<>(Kind.class);
    private int fired;
    private int steps;

    Tally(String kind, String id) {
        this.kind = kind;
        this.id = id;
    }

    void count(long caseNanos, boolean hadResult, int stepsFound) {
        nanos.add(caseNanos);
        fired += hadResult ? 1 : 0;
        steps += stepsFound;
    }

    /** Keeps the problem, unless one of its kind is known at a position that is no larger. */
    void add(Problem problem) {
        problems.merge(
                problem.kind(),
                problem,
                (known, added) -> Problem.sizeOf(added.position()) < Problem.sizeOf(known.position()) ? added : known);
    }

    List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    /** Each call that hangs costs the whole patience and a thread, so one ends the trial. */
    boolean isOver() {
        return problems.containsKey(Kind.NEVER_RETURNED);
    }

    /** Ends the trial, with a warning in these words if there was neither a result nor a failure. */
    Trial finish(String fruitless) {
        if (fired == 0 && problems.keySet().stream().noneMatch(Kind::fails)) {
            add(new Problem(Kind.NO_RESULT, fruitless, null));
        }
        Duration median = Duration.ofNanos((long) nanos.medianIfEmpty(0));
        return new Trial(
                kind, id, nanos.size(), fired, steps, median, Duration.ofNanos(nanos.maxIfEmpty(0)), problems());
    }

    String name() {
        return kind + " '" + id + "'";
    }
}
