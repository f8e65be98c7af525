package org.whydoku.engine.trace;

import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.primitive.IntList;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.strategy.Level;

/**
 * A step that the user reasoned out. Unlike a move it has a proof, which is checked like any other. Its variant says
 * what it is: {@code ID} if it is named after a technique, and {@code ID/VARIANT} if it is that technique's very step,
 * roles and all.
 */
public final class OwnStep {
    public static final String ID = "own-step";

    private static final char FOUND_BY = '/';

    private OwnStep() {}

    /** Makes an own step of what a technique found too. */
    public static Step sameAs(Step found) {
        return relabelled(
                found, source(found.source()), found.source().id() + FOUND_BY + found.variant(), found.roles());
    }

    /** Makes an own step that has no technique's name. */
    public static Step of(IntList placements, IntList eliminations, List<Claim> claims, List<Role> roles) {
        Source source = new Source(ID, "", "", Level.HARD, 0);
        return new Step(source, placements, eliminations, List.copyOf(claims), roles, "", null, "");
    }

    /** Gives an own step the name, level and weight of a technique. */
    public static Step namedAfter(Step own, Source technique) {
        return relabelled(own, source(technique), technique.id(), own.roles());
    }

    public static boolean is(Step step) {
        return step.source().id().equals(ID) && step.source().plugin().isEmpty();
    }

    /** Returns the id of the technique that an own step is named after, or else the empty text. */
    public static String technique(Step own) {
        int end = own.variant().indexOf(FOUND_BY);
        return end < 0 ? own.variant() : own.variant().substring(0, end);
    }

    /** Returns the step as its {@link #technique} reported it, if it did. */
    public static Optional<Step> asFoundBy(Step own, Source technique) {
        int end = own.variant().indexOf(FOUND_BY);
        return end < 0
                ? Optional.empty()
                : Optional.of(relabelled(own, technique, own.variant().substring(end + 1), own.roles()));
    }

    private static Source source(Source technique) {
        return new Source(ID, "", "", technique.level(), technique.weight());
    }

    private static Step relabelled(Step step, Source source, String variant, List<Role> roles) {
        return new Step(
                source, step.placements(), step.eliminations(), step.claims(), roles, variant, null, step.note());
    }
}
