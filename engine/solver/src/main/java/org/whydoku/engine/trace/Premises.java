package org.whydoku.engine.trace;

import java.util.BitSet;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Total;
import org.whydoku.api.proof.Truth;

/** Finds the candidates that a step looks at. Those of them that are gone when it is made are its premises. */
public final class Premises {
    private final Geometry geometry;
    private final BitSet truths = new BitSet();
    private final BitSet candidates = new BitSet();

    private Premises(Geometry geometry) {
        this.geometry = geometry;
    }

    /** Returns the packed candidates that the proof looks at, and those of the cells that the sentence speaks of. */
    public static BitSet of(Step step, Geometry geometry) {
        Premises premises = new Premises(geometry);
        premises.add(step.claims());
        for (Role role : step.roles()) {
            for (int cell : role.cells().toArray()) {
                premises.addTruth(Truth.ofCell(cell));
            }
        }
        return premises.candidates;
    }

    /** Returns one of a truth's candidates, live or not, for an index below the grid's size. */
    public static int member(Geometry geometry, int truth, int index) {
        return Truth.isCell(truth)
                ? Candidate.of(Truth.cell(truth), index + 1)
                : Candidate.of(geometry.cellAt(Truth.house(truth), index), Truth.digit(truth));
    }

    private void add(List<Claim> claims) {
        for (Claim claim : claims) {
            for (int candidate : claim.candidates()) {
                candidates.set(candidate);
            }
            for (int truth : claim.proof().truths()) {
                addTruth(truth);
            }
            for (int cell : claim.proof().cells()) {
                addTruth(Truth.ofCell(cell));
                addLeapPeers(cell);
            }
            for (int diagram : claim.proof().diagrams()) {
                for (int cell : geometry.diagram(diagram).cells()) {
                    addTruth(Truth.ofCell(cell));
                }
            }
            claim.proof().totals().forEach(this::add);
            add(claim.proof().claims());
        }
    }

    private void add(Total total) {
        long[] weights = total.weights(geometry);
        for (int cell = 0; cell < weights.length; cell++) {
            if (weights[cell] != 0) {
                addTruth(Truth.ofCell(cell));
            }
        }
    }

    /** A swap depends on what the peers that share no house with its cells can hold. */
    private void addLeapPeers(int cell) {
        for (int peer : geometry.peers(cell)) {
            if (geometry.commonHouse(cell, peer) < 0) {
                addTruth(Truth.ofCell(peer));
            }
        }
    }

    private void addTruth(int truth) {
        if (!truths.get(truth)) {
            truths.set(truth);
            for (int index = 0; index < geometry.size(); index++) {
                candidates.set(member(geometry, truth, index));
            }
        }
    }
}
