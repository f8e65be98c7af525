package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/** All that search knows of a geometry's diagrams: a rule for each, and what follows from them with the houses. */
public final class RuleSet {
    private final Geometry geometry;
    private final List<Rule> rules = new ArrayList<>();
    private final List<Combinations> cages = new ArrayList<>();

    public RuleSet(Geometry geometry) {
        this.geometry = geometry;
        List<Total> totals = new ArrayList<>();
        for (int number = 0; number < geometry.diagramCount(); number++) {
            Diagram diagram = geometry.diagram(number);
            rules.add(new DiagramRule(diagram, geometry.size()));
            if (diagram.hasEquation()) {
                totals.add(Total.of(diagram, geometry));
            }
        }
        totals.removeIf(total -> total.length() == 0);
        totals.forEach(this::addCage);
        for (Total total : ImpliedTotals.of(geometry, totals)) {
            addCage(total);
            if (TotalRule.canHold(total, geometry.size())) {
                rules.add(new TotalRule(total, geometry.size()));
            }
        }
    }

    public List<Rule> rules() {
        return rules;
    }

    /** Returns the given and implied cages whose combinations are few. */
    public List<Combinations> cages() {
        return cages;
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
