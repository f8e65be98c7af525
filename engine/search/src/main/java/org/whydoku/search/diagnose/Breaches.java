package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Geometry;

/** The ways to break a constraint, each as a constraint of its own, so that search can look for one. */
final class Breaches {
    private static final Text NAME = Text.of("breach");

    private Breaches() {}

    /**
     * Returns the breaches that a grid does not rule out by having the same peers or diagram.
     *
     * @throws IllegalArgumentException if a breach passes the cap on diagrams
     */
    static List<Constraint> of(Constraint constraint, Geometry grid) {
        List<Diagram> breaches = new ArrayList<>();
        List<Diagram> known = grid.constraints().stream()
                .flatMap(each -> each.diagrams().stream())
                .toList();
        for (Diagram diagram : constraint.diagrams()) {
            Diagram others = known.contains(diagram) ? null : diagram.complement(grid);
            if (others != null) {
                breaches.add(others);
            }
        }
        for (int first : constraint.distinct()) {
            for (int second : constraint.distinct()) {
                if (first < second && !grid.sees(first, second)) {
                    breaches.add(Objects.requireNonNull(
                            Diagram.ofTotal(grid, new int[] {first, second}, new int[] {1, -1}, 0)));
                }
            }
        }
        return breaches.stream()
                .map(each -> Constraint.of(Clue.of("breach"), new int[0], List.of(each), List.of(), NAME, NAME, NAME))
                .toList();
    }
}
