package org.whydoku.toolkit.net;

import java.util.BitSet;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Truth;
import org.whydoku.toolkit.links.Conflicts;

/**
 * Finds the finned fish of two houses that some removals leave: a digit's places in both lie in one further house, but
 * for a few, of which one must then be true. Finned X-Wings, skyscrapers, kites and empty rectangles are of this kind.
 */
final class FinnedFish {
    private static final int MOST_PLACES = 4;
    private static final int WORK_PER_FISH = 30;

    private final Scratch scratch;
    private final MoveFinder finder;
    private final Geometry geometry;

    FinnedFish(Scratch scratch, MoveFinder finder) {
        this.scratch = scratch;
        this.finder = finder;
        geometry = scratch.geometry;
    }

    /** Adds the fish that rest on what is removed from the scratch, and that remove more. */
    void addTo(List<Move> moves) {
        BitSet seen = new BitSet();
        for (int index = 0; index < scratch.removedCount(); index++) {
            int removed = scratch.removed(index);
            int[] seats = scratch.incidence.seats[Candidate.cell(removed)];
            for (int seat = 0; seat < seats.length; seat += 2) {
                int truth = seats[seat] | Candidate.digit(removed);
                if (!seen.get(truth) && isNarrow(truth)) {
                    seen.set(truth);
                    addWith(truth, moves);
                }
            }
        }
    }

    private boolean isNarrow(int truth) {
        int places = Integer.bitCount(scratch.members[truth]);
        return places > 1 && places <= MOST_PLACES;
    }

    private void addWith(int truth, List<Move> moves) {
        int house = Truth.house(truth);
        int places = scratch.members[truth];
        int digit = Truth.digit(truth);
        for (int cover : scratch.incidence.crossing[house]) {
            int covered = places & scratch.incidence.overlap(house, cover);
            int[] fins = covered == 0 || covered == places ? Move.NONE : scratch.candidates(truth, places & ~covered);
            int[] seers = fins.length == 0 ? fins : finder.against(fins);
            scratch.work += 1 + fins.length;
            for (int other : seers.length == 0 ? Move.NONE : scratch.incidence.crossing[cover]) {
                int partner = Truth.ofHouse(other, digit);
                int shared = scratch.members[partner] & scratch.incidence.overlap(other, cover);
                if (shared != 0
                        && shared != scratch.members[partner]
                        && isNarrow(partner)
                        && (places & scratch.incidence.overlap(house, other)) == 0
                        && removesAny(seers, partner, scratch.members[partner] & ~shared)) {
                    add(new int[] {truth, partner}, cover, fins, moves);
                }
            }
        }
    }

    private boolean removesAny(int[] seers, int truth, int fins) {
        scratch.work += 1 + seers.length / 2;
        for (int seer : seers) {
            if ((fins & ~geometry.peersIn(Truth.house(truth), Candidate.cell(seer))) == 0
                    && Candidate.digit(seer) == Truth.digit(truth)
                    && scratch.isLive(seer)) {
                return true;
            }
        }
        return false;
    }

    private void add(int[] truths, int cover, int[] fins, List<Move> moves) {
        int[] otherFins = scratch.candidates(truths[1], scratch.members[truths[1]] & uncovered(truths[1], cover));
        int[] premises = Conflicts.union(gone(truths[0], cover, truths[1]), gone(truths[1], cover, truths[0]));
        int[] all = Conflicts.union(fins, otherFins);
        scratch.work += WORK_PER_FISH;
        moves.add(
                Move.finned(truths, Truth.ofHouse(cover, Truth.digit(truths[0])), premises, all, finder.against(all)));
    }

    /** Places in the cover do no harm, unless they lie in both houses and would serve twice. */
    private int[] gone(int truth, int cover, int partner) {
        int harmful = uncovered(truth, cover) | ~uncovered(truth, Truth.house(partner));
        return scratch.candidates(truth, scratch.original[truth] & ~scratch.members[truth] & harmful);
    }

    private int uncovered(int truth, int cover) {
        return ~scratch.incidence.overlap(Truth.house(truth), cover);
    }
}
