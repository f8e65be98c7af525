package org.whydoku.plugins.coloring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.StepBuilder;

/** The shortest paths from one candidate through its cluster, from which proofs are made. */
final class Paths {
    private record Arrival(int from, int truth, int distance) {}

    private final Clusters clusters;
    private final int root;
    private final Map<Integer, Arrival> arrivals = new HashMap<>();

    Paths(Clusters clusters, int root) {
        this.clusters = clusters;
        this.root = root;
        List<Integer> queue = new ArrayList<>(List.of(root));
        arrivals.put(root, new Arrival(root, 0, 0));
        for (int next = 0; next < queue.size(); next++) {
            int node = queue.get(next);
            for (int index = 0; index < clusters.truthCount(node); index++) {
                int truth = clusters.truth(node, index);
                int partner = clusters.partner(node, truth);
                if (partner != Clusters.NONE
                        && clusters.color(partner) != clusters.color(node)
                        && arrivals.putIfAbsent(partner, new Arrival(node, truth, distance(node) + 1)) == null) {
                    queue.add(partner);
                }
            }
        }
    }

    /** Returns whether two candidates cannot both be true. */
    static boolean conflict(Geometry geometry, int first, int second) {
        if (Candidate.digit(first) == Candidate.digit(second)) {
            return geometry.sees(Candidate.cell(first), Candidate.cell(second));
        }
        return Candidate.cell(first) == Candidate.cell(second);
    }

    int distance(int node) {
        return arrival(node).distance;
    }

    /** Returns the nearest candidate of a colour that conflicts with the victim, or {@link Clusters#NONE}. */
    int nearest(Geometry geometry, int color, int victim) {
        int nearest = Clusters.NONE;
        for (int member : clusters.members(color)) {
            if (conflict(geometry, member, victim)
                    && (nearest == Clusters.NONE || distance(member) < distance(nearest))) {
                nearest = member;
            }
        }
        return nearest;
    }

    /** Returns the claims that make the opposite colour true on the way to the ends, once the root is false. */
    List<Claim> ifRootFails(int... ends) {
        return force(clusters.color(root) ^ 1, ends);
    }

    /** Returns the claims that make the root's colour true on the way to the ends, once the root is true. */
    List<Claim> ifRootHolds(int... ends) {
        return force(clusters.color(root), ends);
    }

    /** Removes every candidate of the root's colour, given a refutation of the root. */
    void refuteColor(StepBuilder step, List<Claim> refutation) {
        int[] members = clusters.members(clusters.color(root));
        step.claim(Claim.fails(root, Proof.chain(refutation)));
        for (Claim claim : ifRootFails(members)) {
            step.claim(claim);
        }
        for (int member : members) {
            step.eliminate(Candidate.cell(member), Candidate.digit(member));
        }
    }

    private List<Claim> force(int color, int[] ends) {
        List<Claim> claims = new ArrayList<>();
        Set<Integer> reached = new HashSet<>(Set.of(root));
        for (int end : ends) {
            int branch = claims.size();
            for (int node = end; reached.add(node); node = arrival(node).from) {
                if (clusters.color(node) == color) {
                    claims.add(branch, Claim.forced(node, arrival(node).truth));
                }
            }
        }
        return claims;
    }

    private Arrival arrival(int node) {
        return Objects.requireNonNull(arrivals.get(node), "the candidate is not in this cluster");
    }
}
