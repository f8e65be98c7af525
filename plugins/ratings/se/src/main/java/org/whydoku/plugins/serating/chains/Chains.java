package org.whydoku.plugins.serating.chains;

import java.util.LinkedHashSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.plugins.serating.grid.Grid;
import org.whydoku.plugins.serating.grid.Meter;
import org.whydoku.plugins.serating.grid.Move;
import org.whydoku.plugins.serating.grid.Shape;

/** Finds the move of a chain stage. The search keeps no proofs; to explain a move, its branches alone are grown again. */
public final class Chains {
    private static final int TURBOT_FISH_NODES = 6;

    private final Grid grid;
    private final Shape shape;
    private final Searches finding;
    private final Searches proving;

    public Chains(Grid grid, Meter meter) {
        this.grid = grid;
        shape = grid.shape;
        finding = new Searches(shape, meter, false);
        proving = new Searches(shape, meter, true);
    }

    /** Returns the best move of the first of these stages that has one. */
    public @Nullable Move find(ChainStage... stages) {
        for (ChainStage stage : stages) {
            Deduction found = finding.of(stage).best(grid);
            if (found != null) {
                return move(stage, found);
            }
        }
        return null;
    }

    private Move move(ChainStage stage, Deduction found) {
        boolean turbot = found.kind == ChainKind.ONE_DIGIT_CHAIN && found.complexity() == TURBOT_FISH_NODES;
        String name = turbot ? "Turbot Fish" : found.kind.title;
        return found.target != Deduction.NO_NODE && Node.isOn(found.target)
                ? Move.placing(name, found.value(), Node.candidate(found.target), step -> explain(stage, found, step))
                : Move.removing(name, found.value(), found.removals, step -> explain(stage, found, step));
    }

    private void explain(ChainStage stage, Deduction found, StepBuilder step) {
        Evidence evidence = Objects.requireNonNull(proving.of(stage).retrace(grid, found).evidence);
        for (Claim claim : new LinkedHashSet<>(evidence.claims)) {
            step.claim(claim);
        }
        for (int node : evidence.nodes) {
            mark(step, Node.isOn(node) ? "on" : "off", Node.candidate(node));
        }
        if (evidence.clash >= 0) {
            mark(step, "clash", evidence.clash);
        }
        markSource(step, found);
        boolean fromOff = found.target != Deduction.NO_NODE
                && Node.isOn(found.target)
                && found.target == Node.opposite(found.source)
                && found.kind != ChainKind.CELL
                && found.kind != ChainKind.REGION;
        step.variant(fromOff ? found.kind.variant + "-from-off" : found.kind.variant);
        step.number("nodes", found.complexity()).complexity(found.complexity());
    }

    private void markSource(StepBuilder step, Deduction found) {
        if (found.kind == ChainKind.CELL) {
            step.markCell("start", found.source).markCandidates("start", found.source, grid.masks[found.source]);
        } else if (found.kind == ChainKind.REGION) {
            step.markHouse("start", shape.house(found.source));
            for (int rest = grid.masks[found.source]; rest != 0; rest &= rest - 1) {
                mark(step, "start", shape.firstMember(found.source, rest));
            }
        } else {
            mark(step, "start", Node.candidate(found.source));
        }
    }

    private void mark(StepBuilder step, String role, int candidate) {
        step.markCandidates(role, shape.cell(candidate), 1 << shape.digit(candidate));
    }
}
