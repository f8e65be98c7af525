package org.whydoku.plugins.drawn.rules;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;

/** A diagram that a proof can cite: one of a constraint's, or that of a derived total's empty cells. */
public final class Rule {
    public final Diagram diagram;
    public final int[] cells;
    public final Proof proof;
    /** The id of its constraint's kind; empty for a derived total. */
    public final String kind;
    /** The index of its constraint; -1 for a derived total. */
    public final int constraint;

    private final Answers answers;
    private @Nullable Edges edges;

    Rule(Geometry geometry, int number) {
        this(
                geometry.diagram(number),
                Proof.rule(number),
                geometry.constraints().get(geometry.constraintOf(number)).kind(),
                geometry.constraintOf(number),
                new Answers(geometry.diagram(number).cells(), geometry.size()));
    }

    Rule(Geometry geometry, Diagram diagram, Total total) {
        this(diagram, Proof.sum(total), "", -1, new Answers(diagram.cells(), geometry.size()));
    }

    private Rule(Diagram diagram, Proof proof, String kind, int constraint, Answers answers) {
        this.diagram = diagram;
        this.proof = proof;
        this.kind = kind;
        this.constraint = constraint;
        this.answers = answers;
        cells = diagram.cells();
    }

    /** Returns the proof that no choice from the truths leaves all the rules a filling. */
    public static Proof cases(int[] truths, List<Rule> rules) {
        int[] diagrams = rules.stream()
                .flatMapToInt(rule -> Arrays.stream(rule.proof.diagrams()))
                .toArray();
        return Proof.cases(
                truths,
                diagrams,
                rules.stream().flatMap(rule -> rule.proof.totals().stream()).toList());
    }

    public boolean isDerived() {
        return constraint < 0;
    }

    public boolean has(int cell) {
        for (int own : cells) {
            if (own == cell) {
                return true;
            }
        }
        return false;
    }

    /** Returns a copy that is quicker to ask, for candidates that are among these. */
    Rule within(int[] live) {
        Rule copy = new Rule(diagram, proof, kind, constraint, answers);
        copy.edges = edges().within(live);
        return copy;
    }

    /** Returns the work of one pass over it. */
    public int cost() {
        return 2 + (edges == null ? diagram.edgeCount() : edges.count()) / 3;
    }

    /** Returns whether there is a filling, and works out {@link #needed}. */
    public boolean canBeFilled(int[] live) {
        return support(live, new int[cells.length]);
    }

    /** Returns the digits that every filling has, as the latest test found them. */
    public int needed() {
        return answers.needed();
    }

    /** Does as {@link #canBeFilled}, and if so writes for each layer the candidates that some filling uses. */
    public boolean support(int[] live, int[] supported) {
        return answers.support(edges(), live, supported);
    }

    private Edges edges() {
        if (edges == null) {
            edges = new Edges(diagram);
        }
        return edges;
    }
}
