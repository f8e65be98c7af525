package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.narrate.AlternatingChain.Link;
import org.whydoku.engine.trace.Step;

/** One chain of a step, with those of the step's conclusions that it accounts for. */
final class ChainReading {
    /** In a loop: one of {@code node} is true, as the ends of a weak link or as a digit that {@code set} cannot lack. */
    static final class Fixture {
        final int[] node;
        final Optional<Link> set;
        final int[] eliminations;

        private Fixture(int[] node, Optional<Link> set, int[] eliminations) {
            this.node = node;
            this.set = set;
            this.eliminations = eliminations;
        }
    }

    final AlternatingChain chain;
    /** Those that remove something. Empty unless the chain is a loop. */
    final List<Fixture> fixtures = new ArrayList<>();

    int[] placements = Nodes.NONE;
    int[] eliminations = Nodes.NONE;

    private final Position position;
    private int[] unexplained;

    private ChainReading(AlternatingChain chain, int[] open, Position position) {
        this.chain = chain;
        this.position = position;
        unexplained = open;
        if (!chain.isLoop()) {
            takeAgainst(chain.ends());
            return;
        }
        List<Link> links = chain.links();
        for (int index = 0; index < links.size(); index++) {
            addFixture(Nodes.union(links.get(index).on, links.get((index + 1) % links.size()).off), Optional.empty());
        }
        for (Link link : links) {
            for (int[] node : link.lockedNodes(position)) {
                addFixture(node, Optional.of(link));
            }
        }
    }

    /** Returns the chains that make up a step's proof, or none if it needs more than chains. */
    static List<ChainReading> of(Step step, Position position) {
        if (step.claims().stream()
                .flatMap(claim -> claim.proof().claims().stream())
                .anyMatch(move -> CitedRules.areIn(move.proof()))) {
            return List.of();
        }
        List<ChainReading> readings = new ArrayList<>();
        int[] open = step.eliminations().toSortedArray();
        int[] placements = step.placements().toArray();
        for (Claim claim : step.claims()) {
            boolean isChain = claim.proof().form().equals(Proof.CHAIN);
            // A loop is proved by a claim for each way to cut it, and read once.
            if (readings.isEmpty() || (isChain && (placements.length > 0 || removesAny(claim, open, position)))) {
                Optional<AlternatingChain> chain = isChain ? AlternatingChain.of(claim, position) : Optional.empty();
                if (chain.isEmpty()) {
                    return List.of();
                }
                readings.add(new ChainReading(chain.get(), open, position));
                open = readings.get(readings.size() - 1).unexplained;
            }
        }
        if (open.length + placements.length == 0) {
            return readings;
        }
        if (step.claims().size() != 1 || readings.get(0).chain.isLoop()) {
            return List.of();
        }
        // What is left follows at once from what the one chain shows.
        readings.get(0).placements = placements;
        readings.get(0).eliminations = step.eliminations().toSortedArray();
        return readings;
    }

    private static boolean removesAny(Claim claim, int[] open, Position position) {
        int[] subject = Nodes.live(claim.candidates(), position);
        for (int candidate : open) {
            if (claim.isHolds()
                    ? Nodes.against(position.geometry(), candidate, subject)
                    : Nodes.contains(subject, candidate)) {
                return true;
            }
        }
        return false;
    }

    private void addFixture(int[] node, Optional<Link> set) {
        int[] removed = node.length == 0 ? node : takeAgainst(node);
        if (removed.length > 0) {
            fixtures.add(new Fixture(node, set, removed));
        }
    }

    private int[] takeAgainst(int[] node) {
        int[] removed = Nodes.where(unexplained, candidate -> Nodes.against(position.geometry(), candidate, node));
        unexplained = Nodes.where(unexplained, candidate -> !Nodes.contains(removed, candidate));
        eliminations = Nodes.union(eliminations, removed);
        return removed;
    }
}
