package org.whydoku.checker;

import org.whydoku.api.constraint.Diagram;

/** A constraint: some path through each of its diagrams must use only live candidates. */
final class DiagramRule {
    private DiagramRule() {}

    static boolean canBeFilled(Hypothesis state, Allowance allowance, int number) {
        Diagram diagram = require(state, number);
        allowance.spend(1 + diagram.edgeCount() / 64);
        boolean[] reached = new boolean[diagram.nodeCount()];
        reached[0] = true;
        for (int layer = 0; layer < diagram.length(); layer++) {
            int live = state.digits(diagram.cell(layer));
            for (int edge = diagram.firstEdge(layer); edge < diagram.firstEdge(layer + 1); edge++) {
                reached[diagram.to(edge)] |= reached[diagram.from(edge)] && (diagram.digits(edge) & live) != 0;
            }
        }
        return reached[reached.length - 1];
    }

    static Diagram require(Hypothesis state, int number) {
        if (number < 0 || number >= state.geometry.diagramCount()) {
            throw Rejection.invalid("it cites a constraint that the puzzle does not have");
        }
        return state.geometry.diagram(number);
    }
}
