package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Geometry;

/**
 * What becomes of a puzzle when the setter rubs out one constraint. The others are defined anew, since a negative rule
 * takes over the edge that a dot leaves.
 */
final class Removals {
    private final Clues clues;
    private final @Nullable Kinds kinds;
    private final Geometry whole;

    Removals(Clues clues, @Nullable Kinds kinds) {
        this.clues = clues;
        this.kinds = kinds;
        whole = clues.geometry();
    }

    /** Returns the constraints without any one of which there is exactly one solution. */
    Listing<Integer> leavingOneSolution() {
        return list(rest -> clues.countOn(rest, 2) == 1);
    }

    /** Returns the constraints without any one of which the solutions stay; {@code count} is their number, or 0. */
    Listing<Integer> redundant(long count) {
        return list(rest -> {
            if (count > 0 && whole.constraints().containsAll(rest.constraints())) {
                return clues.countOn(rest, count + 1) == count;
            }
            return implies(rest, whole) && implies(whole, rest);
        });
    }

    private Listing<Integer> list(Predicate<Geometry> test) {
        List<Integer> found = new ArrayList<>();
        List<Clue> all = whole.clues();
        boolean complete = kinds != null || all.isEmpty();
        for (int index = 0; kinds != null && index < all.size() && clues.spend(all.size()); index++) {
            List<Clue> rest = new ArrayList<>(all);
            rest.remove(index);
            try {
                if (test.test(kinds.constrain(whole, rest))) {
                    found.add(index);
                }
            } catch (IllegalArgumentException unknownKindOrTooLarge) {
                complete = false;
            }
        }
        return new Listing<>(found, complete && clues.answeredAll());
    }

    private boolean implies(Geometry premises, Geometry conclusions) {
        // Most constraints matter, and then nearly any solution shows it.
        if (clues.sample(premises, 0) && !conclusions.meetsConstraints(clues.solution())) {
            return false;
        }
        for (Constraint conclusion : conclusions.constraints()) {
            List<Constraint> breaches =
                    premises.constraints().contains(conclusion) ? List.of() : Breaches.of(conclusion, premises);
            for (Constraint breach : breaches) {
                List<Constraint> broken = new ArrayList<>(premises.constraints());
                broken.add(breach);
                if (clues.countOn(premises.withConstraints(broken), 1) != 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
