package org.whydoku.plugins.coloring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;

/** What follows from one cluster. Each rule returns whether to go on searching. */
final class ClusterRules {
    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private final Clusters clusters;

    // For each of the two colours and each digit, the cells that lose the digit if that colour is true.
    private final CellSet[][] ruledOut;
    private final CellSet[] painted;
    private final CellSet scratch;
    private final CellSet survivors;
    private Places places;
    private int cluster;
    private int digits;

    private ClusterRules(Board board) {
        this.board = board;
        geometry = board.geometry();
        peers = Peers.on(board);
        clusters = Clusters.on(board);
        places = Places.on(board);
        int slots = geometry.size() + 1;
        ruledOut = new CellSet[][] {CellSet.array(geometry, slots), CellSet.array(geometry, slots)};
        painted = CellSet.array(geometry, slots);
        scratch = new CellSet(geometry);
        survivors = new CellSet(geometry);
    }

    static ClusterRules on(Board board) {
        return board.shared(ClusterRules.class, ClusterRules::new);
    }

    /** Turns to a cluster and to its effect on these digits, and returns the digits that it is made of. */
    int read(int number, int affectedDigits) {
        places = Places.on(board);
        cluster = number;
        digits = affectedDigits;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            ruledOut[0][Digits.first(rest)].clear();
            ruledOut[1][Digits.first(rest)].clear();
            painted[Digits.first(rest)].clear();
        }
        int used = 0;
        for (int index = clusters.start(cluster); index < clusters.start(cluster + 1); index++) {
            int node = clusters.node(index);
            int cell = Candidate.cell(node);
            int digit = Candidate.digit(node);
            CellSet[] lost = ruledOut[clusters.color(node) & 1];
            lost[digit].or(peers.of(cell));
            for (int rest = board.candidates(cell) & digits & ~Digits.of(digit); rest != 0; rest &= rest - 1) {
                lost[Digits.first(rest)].add(cell);
            }
            painted[digit].add(cell);
            used |= Digits.of(digit);
        }
        return used;
    }

    /** A colour that conflicts with itself is false. */
    boolean wrap(Findings findings) {
        for (int index = clusters.start(cluster); index < clusters.start(cluster + 1); index++) {
            int node = clusters.node(index);
            int color = clusters.color(node);
            if (ruledOut[color & 1][Candidate.digit(node)].has(Candidate.cell(node))) {
                Paths paths = new Paths(clusters, node);
                int rival = paths.nearest(geometry, color, node);
                StepBuilder step = paint(findings.step(), color)
                        .markCell("clash", Candidate.cell(Math.min(node, rival)))
                        .markCell("clash", Candidate.cell(Math.max(node, rival)))
                        .digits("twice", Digits.of(Candidate.digit(node)) | Digits.of(Candidate.digit(rival)))
                        .variant(Candidate.cell(node) == Candidate.cell(rival) ? "wrap-cell" : "wrap");
                paths.refuteColor(step, new Paths(clusters, rival).ifRootFails(node));
                return step.report();
            }
        }
        return true;
    }

    /** A candidate that conflicts with both colours is false. */
    boolean trap(Findings findings) {
        StepBuilder step = null;
        List<Claim> claims = List.of();
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            scratch.setAnd(ruledOut[0][digit], ruledOut[1][digit]).and(places.of(digit));
            scratch.andNot(painted[digit]);
            for (int cell = scratch.first(); cell >= 0; cell = scratch.after(cell)) {
                if (step == null) {
                    step = findings.step();
                    claims = new ArrayList<>();
                }
                step.eliminate(cell, digit);
                if (!removes(claims, Candidate.of(cell, digit))) {
                    claims.add(shortestTrap(Candidate.of(cell, digit)));
                }
            }
        }
        if (step == null) {
            return true;
        }
        for (Claim claim : claims) {
            step.claim(claim);
            // A cluster of several digits is too long to list, so its sentence names just these candidates.
            if (Digits.count(digits) > 1) {
                markEnd(step, "a-end", claim.candidates()[0]);
                markEnd(step, "b-end", claim.candidates()[1]);
            }
        }
        return paint(step, 2 * cluster).report();
    }

    /** A colour that takes every candidate from a cell, or every place for a digit from a house, is false. */
    boolean starvation(Findings findings) {
        for (int color = 2 * cluster; color < 2 * cluster + 2; color++) {
            int truth = clusters.isWitnessed(color) ? Clusters.NONE : starvedTruth(ruledOut[color & 1]);
            if (truth != Clusters.NONE) {
                return reportStarvation(findings, color, truth);
            }
        }
        return true;
    }

    private int starvedTruth(CellSet[] lost) {
        int starvedHouse = Clusters.NONE;
        scratch.set(places.empty());
        for (int digit = 1; digit <= geometry.size(); digit++) {
            survivors.setAndNot(places.of(digit), lost[digit]);
            scratch.andNot(survivors);
            if (starvedHouse == Clusters.NONE && places.of(digit).intersects(lost[digit])) {
                starvedHouse = houseWithoutSurvivors(digit);
            }
        }
        return scratch.isEmpty() ? starvedHouse : Truth.ofCell(scratch.first());
    }

    private int houseWithoutSurvivors(int digit) {
        for (int house = 0; house < geometry.houseCount(); house++) {
            if (board.positions(house, digit) != 0 && !survivors.intersects(peers.house(house))) {
                return Truth.ofHouse(house, digit);
            }
        }
        return Clusters.NONE;
    }

    private boolean reportStarvation(Findings findings, int color, int truth) {
        int[] victims = clusters.candidatesOf(truth);
        int root = new Paths(clusters, clusters.members(color)[0]).nearest(geometry, color, victims[0]);
        Paths paths = new Paths(clusters, root);
        int[] killers = new int[victims.length];
        Arrays.setAll(killers, index -> paths.nearest(geometry, color, victims[index]));
        List<Claim> refutation = paths.ifRootHolds(killers);
        refutation.add(Claim.contradiction(Proof.empty(truth)));
        StepBuilder step = findings.step();
        for (int killer : killers) {
            markEnd(step, "starving", killer);
        }
        if (Truth.isCell(truth)) {
            step.cellTruth("starved", Truth.cell(truth)).variant("empty-cell");
        } else {
            step.houseTruth("starved", Truth.house(truth), Truth.digit(truth)).variant("empty-house");
        }
        paths.refuteColor(paint(step, color), refutation);
        return step.report();
    }

    private boolean removes(List<Claim> claims, int target) {
        for (Claim claim : claims) {
            int[] ends = claim.candidates();
            if (Paths.conflict(geometry, ends[0], target) && Paths.conflict(geometry, ends[1], target)) {
                return true;
            }
        }
        return false;
    }

    private Claim shortestTrap(int target) {
        Claim shortest = null;
        int least = Integer.MAX_VALUE;
        for (int start : clusters.members(2 * cluster)) {
            if (Paths.conflict(geometry, start, target)) {
                Paths paths = new Paths(clusters, start);
                int end = paths.nearest(geometry, 2 * cluster + 1, target);
                if (paths.distance(end) < least) {
                    least = paths.distance(end);
                    shortest = Claim.holds(new int[] {start, end}, Proof.chain(paths.ifRootFails(end)));
                }
            }
        }
        return Objects.requireNonNull(shortest, "the target conflicts with both colours");
    }

    private static void markEnd(StepBuilder step, String role, int candidate) {
        int cell = Candidate.cell(candidate);
        step.markCell(role, cell).markCandidates(role, cell, Digits.of(Candidate.digit(candidate)));
    }

    /** Gives the colour the role {@code a} and its opposite the role {@code b}, over any marks made before. */
    private StepBuilder paint(StepBuilder step, int color) {
        clusters.mark(step, "a", color);
        clusters.mark(step, "b", color ^ 1);
        return step.complexity(clusters.start(cluster + 1) - clusters.start(cluster));
    }
}
