package org.whydoku.engine.trace;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/**
 * One event of a trace: a conclusion with its proof, or one of the host's events. Conclusions are packed candidates.
 *
 * @param saved the words that the step was saved with; null for a step that was just found
 * @param note what the user wrote on it
 */
public record Step(
        Source source,
        IntList placements,
        IntList eliminations,
        List<Claim> claims,
        List<Role> roles,
        String variant,
        @Nullable Wording saved,
        String note) {

    private static final IntList NONE = new IntArrayList(0);

    public static Step guess(int candidate) {
        return event(Source.GUESS, IntArrayList.newListWith(candidate), NONE, List.of());
    }

    public static Step contradiction(Proof proof) {
        return event(Source.CONTRADICTION, NONE, NONE, List.of(Claim.contradiction(proof)));
    }

    public static Step backtrack(int refutedGuess) {
        return event(Source.BACKTRACK, NONE, IntArrayList.newListWith(refutedGuess), List.of());
    }

    /** Records what the user did by hand. It has no proof, and counts as a premise. */
    public static Step move(int[] placements, int[] eliminations) {
        return event(
                Source.MOVE,
                IntArrayList.newListWith(placements.clone()),
                IntArrayList.newListWith(eliminations.clone()),
                List.of());
    }

    /** Returns whether a guess among the steps is never taken back. */
    public static boolean standOnGuess(List<Step> steps) {
        int standing = 0;
        for (Step step : steps) {
            standing += step.is(Source.GUESS) ? 1 : step.is(Source.BACKTRACK) ? -1 : 0;
        }
        return standing > 0;
    }

    public Step withSource(Source other) {
        return new Step(other, placements, eliminations, claims, roles, variant, saved, note);
    }

    public Step withNote(String text) {
        return new Step(source, placements, eliminations, claims, roles, variant, saved, text);
    }

    /** Returns the step with only those of its eliminations that are still to be made. Its proof still holds. */
    public Step keepingEliminations(IntPredicate open) {
        return new Step(source, placements, eliminations.select(open::test), claims, roles, variant, saved, note);
    }

    public boolean is(Source event) {
        return source.id().equals(event.id());
    }

    public boolean isDeduction() {
        return Source.eventNamed(source.id()).isEmpty();
    }

    /** Returns whether the step places the last candidate of one cell or house. */
    public boolean isSingle() {
        if (placements.size() != 1 || eliminations.notEmpty() || claims.size() != 1) {
            return false;
        }
        Proof proof = claims.get(0).proof();
        return proof.form().equals(Proof.COVER) && proof.truths().length == 1 && proof.links().length == 0;
    }

    public boolean assumesUniqueness() {
        return swaps(claims);
    }

    /** Returns the conclusions in short, as in {@code r4c2=7} or {@code r4c2<>7, r5c2<>7}. */
    public String conclusion(Geometry geometry) {
        return conclusion(placements.toArray(), eliminations.toArray(), geometry);
    }

    /** Writes some conclusions in the same way. */
    public static String conclusion(int[] placements, int[] eliminations, Geometry geometry) {
        StringJoiner text = new StringJoiner(", ");
        for (int placement : placements) {
            text.add(fact(geometry, placement, "="));
        }
        for (int elimination : eliminations) {
            text.add(fact(geometry, elimination, "<>"));
        }
        return text.toString();
    }

    private static String fact(Geometry geometry, int candidate, String relation) {
        return geometry.cellName(Candidate.cell(candidate)) + relation + Digits.symbol(Candidate.digit(candidate));
    }

    private static boolean swaps(List<Claim> claims) {
        for (Claim claim : claims) {
            if (claim.proof().form().equals(Proof.SWAP) || swaps(claim.proof().claims())) {
                return true;
            }
        }
        return false;
    }

    private static Step event(Source source, IntList placements, IntList eliminations, List<Claim> claims) {
        return new Step(source, placements, eliminations, claims, List.of(), "", null, "");
    }
}
