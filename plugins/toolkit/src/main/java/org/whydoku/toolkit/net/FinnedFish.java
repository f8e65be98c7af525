package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.links.Conflicts;

/**
 * Finds the finned fish of two houses that some removals leave: a digit's places in both lie in one further house, but
 * for a few, of which one must then be true. Finned X-Wings, skyscrapers, kites and empty rectangles are of this kind.
 */
final class FinnedFish {
    private static final int MOST_PLACES = 4;
    private static final int WORK_PER_TRUTH = 10;
    private static final int WORK_PER_FISH = 30;

    /** The fish of one digit after it has lost some cells, and what finding them cost. */
    private record Shoal(List<Move> moves, long work) {}

    private final Scratch scratch;
    private final MoveFinder finder;
    private final Board board;
    private final Peers peers;
    private final BitSet seen = new BitSet();
    private final CellSet live;
    private final CellSet seers;
    private final CellSet victims;

    private final CellSet[] housesOf;
    private final CellSet covers;
    private final CellSet partners;

    // For each digit, its shoals by the cells lost. They last until its places change, which most steps leave alone.
    private final List<Map<List<Integer>, Shoal>> known = new ArrayList<>();
    private final CellSet[] knownPlaces;
    private long work;

    FinnedFish(Board board, Scratch scratch, MoveFinder finder) {
        this.board = board;
        this.scratch = scratch;
        this.finder = finder;
        peers = Peers.on(board);
        live = new CellSet(board.geometry());
        knownPlaces = CellSet.array(board.geometry(), board.geometry().size() + 1);
        while (known.size() < knownPlaces.length) {
            known.add(new HashMap<>());
        }
        seers = new CellSet(board.geometry());
        victims = new CellSet(board.geometry());
        covers = CellSet.ofHouses(board.geometry());
        partners = CellSet.ofHouses(board.geometry());
        housesOf = new CellSet[board.geometry().cellCount()];
        for (int cell = 0; cell < housesOf.length; cell++) {
            housesOf[cell] = CellSet.ofHouses(board.geometry());
            for (int house : board.geometry().housesOf(cell)) {
                housesOf[cell].add(house);
            }
        }
    }

    /** Adds the fish that rest on what is removed from the scratch, and that remove more. */
    void addTo(List<Move> moves) {
        int digitsDone = 0;
        for (int index = 0; index < scratch.removedCount(); index++) {
            int digit = Candidate.digit(scratch.removed(index));
            if (!Digits.has(digitsDone, digit)) {
                digitsDone |= Digits.of(digit);
                Shoal shoal = shoalOf(digit);
                moves.addAll(shoal.moves());
                scratch.work += shoal.work();
            }
        }
    }

    private Shoal shoalOf(int digit) {
        CellSet places = Places.on(board).of(digit);
        if (!places.sameAs(knownPlaces[digit])) {
            knownPlaces[digit].set(places);
            known.get(digit).clear();
        }
        List<Integer> lost = new ArrayList<>();
        for (int index = 0; index < scratch.removedCount(); index++) {
            if (Candidate.digit(scratch.removed(index)) == digit) {
                lost.add(Candidate.cell(scratch.removed(index)));
            }
        }
        Shoal shoal = known.get(digit).get(lost);
        if (shoal == null) {
            shoal = search(digit, lost);
            known.get(digit).put(lost, shoal);
        }
        return shoal;
    }

    private Shoal search(int digit, List<Integer> lost) {
        List<Move> moves = new ArrayList<>();
        work = 0;
        live.set(knownPlaces[digit]);
        for (int cell : lost) {
            live.remove(cell);
        }
        seen.clear();
        for (int cell : lost) {
            int[] seats = scratch.incidence.seats[cell];
            for (int seat = 0; seat < seats.length; seat += 2) {
                int truth = seats[seat] | digit;
                if (!seen.get(truth) && isNarrow(truth)) {
                    seen.set(truth);
                    addWith(truth, moves);
                }
            }
        }
        return new Shoal(moves, work);
    }

    private boolean isNarrow(int truth) {
        int places = Integer.bitCount(scratch.members[truth]);
        return places > 1 && places <= MOST_PLACES;
    }

    private void addWith(int truth, List<Move> moves) {
        int house = Truth.house(truth);
        int places = scratch.members[truth];
        housesThrough(truth, covers);
        work += WORK_PER_TRUTH;
        for (int cover = covers.first(); cover >= 0; cover = covers.after(cover)) {
            int fins = places & uncovered(truth, cover);
            if (fins != 0 && !peers.keepSeeing(seers.set(live), house, fins).isEmpty()) {
                addWith(truth, cover, fins, moves);
            }
        }
    }

    /** A partner has a place in the cover, and shares none with the truth. */
    private void addWith(int truth, int cover, int fins, List<Move> moves) {
        work += Integer.bitCount(fins);
        housesThrough(Truth.ofHouse(cover, Truth.digit(truth)), partners).andNot(covers);
        for (int other = partners.first(); other >= 0; other = partners.after(other)) {
            int partner = Truth.ofHouse(other, Truth.digit(truth));
            int otherFins = scratch.members[partner] & uncovered(partner, cover);
            if (otherFins != 0 && isNarrow(partner)) {
                work += 2;
                if (!peers.keepSeeing(victims.set(seers), other, otherFins).isEmpty()) {
                    add(new int[] {truth, partner}, cover, scratch.candidates(truth, fins), moves);
                }
            }
        }
    }

    /** Fills the set with the houses that hold a live place of the truth. */
    private CellSet housesThrough(int truth, CellSet houses) {
        houses.clear();
        for (int rest = scratch.members[truth]; rest != 0; rest &= rest - 1) {
            houses.or(housesOf[scratch.geometry.cellAt(Truth.house(truth), Integer.numberOfTrailingZeros(rest))]);
        }
        return houses;
    }

    private void add(int[] truths, int cover, int[] fins, List<Move> moves) {
        int[] otherFins = scratch.candidates(truths[1], scratch.members[truths[1]] & uncovered(truths[1], cover));
        int[] premises = Conflicts.union(gone(truths[0], cover, truths[1]), gone(truths[1], cover, truths[0]));
        int[] all = Conflicts.union(fins, otherFins);
        work += WORK_PER_FISH;
        moves.add(
                Move.finned(truths, Truth.ofHouse(cover, Truth.digit(truths[0])), premises, all, finder.against(all)));
    }

    /** Places in the cover do no harm, unless they lie in both houses and would serve twice. */
    private int[] gone(int truth, int cover, int partner) {
        int harmful = uncovered(truth, cover) | ~uncovered(truth, Truth.house(partner));
        return scratch.candidates(truth, scratch.original[truth] & ~scratch.members[truth] & harmful);
    }

    private int uncovered(int truth, int cover) {
        return ~peers.overlap(Truth.house(truth), cover);
    }
}
