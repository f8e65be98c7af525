package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whydoku.api.export.Frame;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.engine.trace.Step;

/** A proof that is one unbranched row of strong links, each weakly linked to the next: what players call an AIC. */
final class AlternatingChain {
    /** A strong link: if nothing of {@code off} is true, something of {@code on} is. */
    static final class Link {
        final int[] off;
        final int[] on;
        final Proof proof;

        Link(int[] off, int[] on, Proof proof) {
            this.off = off;
            this.on = on;
            this.proof = proof;
        }
    }

    private final Geometry geometry;
    private final List<Link> links;

    private AlternatingChain(Geometry geometry, List<Link> links) {
        this.geometry = geometry;
        this.links = links;
    }

    /** Reads a step as a chain. It may make further claims only along the same links, or if they close a loop. */
    static Optional<AlternatingChain> of(Step step, Position position) {
        Optional<AlternatingChain> chain =
                step.claims().isEmpty() ? Optional.empty() : of(step.claims().get(0), position);
        if (chain.isEmpty() || chain.get().isLoop()) {
            return chain;
        }
        for (Claim claim : step.claims().subList(1, step.claims().size())) {
            if (claim.proof().form().equals(Proof.CHAIN)
                    && !of(claim, position).map(chain.get()::hasSameLinks).orElse(false)) {
                return Optional.empty();
            }
        }
        return chain;
    }

    private static Optional<AlternatingChain> of(Claim claim, Position position) {
        Geometry geometry = position.geometry();
        int[] subject = Nodes.live(claim.candidates(), position);
        List<Link> links = new ArrayList<>();
        for (Claim move : claim.proof().claims()) {
            if (!move.isHolds() || !move.proof().form().equals(Proof.COVER)) {
                return Optional.empty();
            }
            int[] members = Nodes.uncovered(move.proof(), position);
            int[] before = links.isEmpty() ? Nodes.NONE : links.get(links.size() - 1).on;
            // A closing contradiction names no node: its far side is what the link before it has not ruled out.
            int[] on = move.candidates().length > 0
                    ? Nodes.live(move.candidates(), position)
                    : Nodes.where(members, member -> !Nodes.against(geometry, member, before));
            int[] off = Nodes.where(members, member -> !Nodes.contains(on, member));
            if (on.length == 0 || off.length == 0 || (!links.isEmpty() && !Nodes.weaklyLinked(geometry, before, off))) {
                return Optional.empty();
            }
            links.add(new Link(off, on, move.proof()));
        }
        if (links.isEmpty()) {
            return Optional.empty();
        }
        AlternatingChain chain = new AlternatingChain(geometry, links);
        boolean endsMatch = claim.isHolds()
                ? Arrays.equals(chain.ends(), subject)
                : Nodes.weaklyLinked(geometry, subject, chain.ends());
        return endsMatch ? Optional.of(chain) : Optional.empty();
    }

    List<Link> links() {
        return links;
    }

    boolean isLoop() {
        return links.size() > 1 && Nodes.weaklyLinked(geometry, last().on, links.get(0).off);
    }

    /** Returns a frame for each link, and one for what follows. */
    List<Frame> frames(Step step, Words words) {
        List<Frame> frames = new ArrayList<>();
        for (Link link : links) {
            int index = frames.size();
            Drawing drawing = new Drawing().candidates(link.off, Drawing.OFF).candidates(link.on, Drawing.ON);
            if (index > 0) {
                drawing.arrow(links.get(index - 1).on, link.off, false);
            }
            drawing.arrow(link.off, link.on, true).outline(link.proof).labelChainTones(words);
            String key = (index == 0 ? "walk.first." : "walk.") + Reason.of(link.proof).key;
            String off = index == 0 ? words.areFalse(link.off) : words.cannotBe(link.off);
            frames.add(new WalkFrame(
                    Reason.say(words, key, link.proof, off, words.oneIsTrue(link.on)), 0, index - 1, drawing));
        }
        int[] placements = step.placements().toArray();
        int[] eliminations = step.eliminations().toArray();
        Drawing ending = new Drawing().conclude(placements, eliminations);
        if (isLoop()) {
            ending.arrow(last().on, links.get(0).off, false);
        }
        String key =
                isLoop() ? "walk.loop" : Arrays.equals(links.get(0).off, last().on) ? "walk.same-end" : "walk.ends";
        String text = words.say(key, words.oneIsTrue(ends()), words.conclusion(placements, eliminations));
        frames.add(new WalkFrame(text, 0, frames.size() - 1, ending));
        return frames;
    }

    private Link last() {
        return links.get(links.size() - 1);
    }

    private int[] ends() {
        return IntStream.concat(Arrays.stream(links.get(0).off), Arrays.stream(last().on))
                .distinct()
                .sorted()
                .toArray();
    }

    private boolean hasSameLinks(AlternatingChain other) {
        return links.size() == other.links.size()
                && IntStream.range(0, links.size())
                        .allMatch(index -> Arrays.equals(links.get(index).on, other.links.get(index).on));
    }
}
