package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** A proof that is one unbranched row of strong links, each weakly linked to the next: what players call an AIC. */
final class AlternatingChain {
    /** A strong link: if nothing of {@code off} is true, something of {@code on} is. */
    static final class Link {
        final int[] off;
        final int[] on;
        final Proof proof;
        /** The cells that the link lies in, and none if it rests on a house. */
        final int[] cells;
        /** The digits of those cells besides the ones of {@code off} and {@code on}. */
        final int otherDigits;

        private Link(int[] off, int[] on, Proof proof, Position position) {
            this.off = off;
            this.on = on;
            this.proof = proof;
            int[] cited = Nodes.cellsOf(proof);
            cells = cited.length == proof.truths().length ? cited : Nodes.NONE;
            int digits = 0;
            for (int cell : cells) {
                digits |= position.candidates(cell);
            }
            otherDigits = digits & ~Nodes.digitsOf(off) & ~Nodes.digitsOf(on);
        }

        /** Returns whether the link is between two digits of several cells that have one digit to spare. */
        boolean isInAlmostLockedSet() {
            return cells.length > 1
                    && Digits.count(Nodes.digitsOf(off) | Nodes.digitsOf(on)) == 2
                    && Digits.count(otherDigits) == cells.length - 1
                    && proof.links().length == cells.length - 1;
        }

        /** Returns the nodes that a loop locks in the link's cells: one for each digit that its proof counts once. */
        List<int[]> lockedNodes(Position position) {
            List<int[]> locked = new ArrayList<>();
            boolean countsExactly = proof.links().length == cells.length - 1
                    && Digits.count(Nodes.digitsOf(off)) == 1
                    && Digits.count(Nodes.digitsOf(on)) == 1;
            for (int link : countsExactly ? proof.links() : Nodes.NONE) {
                int[] members = Nodes.uncovered(Proof.empty(link), position);
                locked.add(Nodes.where(members, member -> Arrays.binarySearch(cells, Candidate.cell(member)) >= 0));
            }
            return locked;
        }
    }

    private final Geometry geometry;
    private final List<Link> links;

    private AlternatingChain(Geometry geometry, List<Link> links) {
        this.geometry = geometry;
        this.links = links;
    }

    /** Reads a claim as a chain, if it says that one of the chain's ends is true or that what both rule out is false. */
    static Optional<AlternatingChain> of(Claim claim, Position position) {
        Geometry geometry = position.geometry();
        List<Link> links = new ArrayList<>();
        for (Claim move : claim.proof().claims()) {
            // A fish is told from the supposition that starves it, which a chain of its fins would hide.
            if (!move.isHolds()
                    || !move.proof().form().equals(Proof.COVER)
                    || CoverPattern.fish(move.proof()).isPresent()) {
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
            links.add(new Link(off, on, move.proof(), position));
        }
        if (links.isEmpty()) {
            return Optional.empty();
        }
        AlternatingChain chain = new AlternatingChain(geometry, links);
        int[] subject = Nodes.live(claim.candidates(), position);
        boolean endsMatch = claim.isHolds()
                ? Arrays.equals(chain.ends(), subject)
                : Nodes.weaklyLinked(geometry, subject, chain.ends());
        return endsMatch ? Optional.of(chain) : Optional.empty();
    }

    List<Link> links() {
        return links;
    }

    /** Returns the node that the chain supposes to be false. */
    int[] start() {
        return links.get(0).off;
    }

    /** Returns the node that is then true. */
    int[] end() {
        return links.get(links.size() - 1).on;
    }

    int[] ends() {
        return Nodes.union(start(), end());
    }

    boolean isLoop() {
        return links.size() > 1 && Nodes.weaklyLinked(geometry, end(), start());
    }
}
