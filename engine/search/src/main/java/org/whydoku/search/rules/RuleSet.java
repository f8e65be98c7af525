package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/** All that search knows of a geometry's diagrams: a rule for each, and what follows from them with the houses. */
public final class RuleSet {
    private static final int MOST_EDGES_OF_SHORT_TOTAL = 100;
    // Beyond this, what a total's diagram finds and its bounds miss is not worth the time.
    private static final int MOST_EDGES_WORTH_WALKING = 3000;

    private final Geometry geometry;
    private final BitSet bounded = new BitSet();
    private final List<Rule> rules = new ArrayList<>();
    private final List<Combinations> cages = new ArrayList<>();
    private final int givenCount;

    private RuleSet(Geometry geometry, boolean whole) {
        this.geometry = geometry;
        List<Total> totals = new ArrayList<>();
        for (int number = 0; number < geometry.diagramCount(); number++) {
            Diagram diagram = geometry.diagram(number);
            Total total = diagram.hasEquation() ? Total.of(diagram, geometry) : null;
            addRules(diagram, total);
            if (total != null) {
                totals.add(total);
            }
        }
        givenCount = rules.size();
        if (whole) {
            totals.removeIf(total -> total.length() == 0);
            addImplied(totals);
        } else {
            bounded.clear();
        }
    }

    public static RuleSet whole(Geometry geometry) {
        return new RuleSet(geometry, true);
    }

    /** Returns only the rules that define the puzzle, with no cages and no bounded cells: weaker, but quickly made. */
    public static RuleSet given(Geometry geometry) {
        return new RuleSet(geometry, false);
    }

    /** Returns the rules that define the puzzle, and then those that follow from them. */
    public List<Rule> rules() {
        return rules;
    }

    /** Returns how many of the rules define the puzzle. Search may neglect the others. */
    public int givenCount() {
        return givenCount;
    }

    /** Returns the given and implied cages whose combinations are few. */
    public List<Combinations> cages() {
        return cages;
    }

    /** Returns the cells whose rules may argue by bounds. A cage does better with its combinations. */
    public BitSet boundedCells() {
        return bounded;
    }

    private void addRules(Diagram diagram, @Nullable Total total) {
        boolean isCage = total != null && total.isCage(geometry);
        for (int layer = 0; !isCage && diagram.length() > 1 && layer < diagram.length(); layer++) {
            bounded.set(diagram.cell(layer));
        }
        if (total != null && !isCage && diagram.edgeCount() > MOST_EDGES_OF_SHORT_TOTAL) {
            addBounds(Limit.of(total, geometry));
        }
        if (total == null || isCage || diagram.edgeCount() <= MOST_EDGES_WORTH_WALKING) {
            rules.add(new DiagramRule(diagram, geometry.size()));
        }
    }

    private void addImplied(List<Total> given) {
        given.forEach(this::addCage);
        addBounds(JoinedLimits.of(geometry, given));
        for (Total total : ImpliedTotals.remainders(geometry, given)) {
            addBounds(Limit.of(total, geometry));
            addTotal(total);
        }
        for (Total total : ImpliedTotals.of(geometry, given)) {
            addCage(total);
            addTotal(total);
        }
    }

    private void addBounds(List<Limit> limits) {
        for (Limit limit : limits) {
            rules.add(new BoundsRule(limit, geometry.size()));
        }
    }

    private void addTotal(Total total) {
        if (TotalRule.canHold(total, geometry.size())) {
            rules.add(new TotalRule(total, geometry.size()));
        }
    }

    private void addCage(Total total) {
        if (total.length() > 1 && total.isCage(geometry)) {
            Combinations cage = new Combinations(total, geometry.size());
            if (cage.isComplete() && cage.sets().length > 0) {
                cages.add(cage);
            }
        }
    }
}
