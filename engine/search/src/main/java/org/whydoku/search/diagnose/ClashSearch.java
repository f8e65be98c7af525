package org.whydoku.search.diagnose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a smallest set of clues that has no solution.
 *
 * <p>A <i>cure</i> is a set of clues without which the rest can be solved, so every clash has a clue of every cure. The
 * search proposes a set that is smaller than the best clash and meets all known cures. That set clashes, or it yields a
 * new cure; when there is no such set, the best clash is a smallest one.
 */
final class ClashSearch {
    // About how many cures can be looked through in the time of one branch of a search.
    private static final int CURES_PER_BRANCH = 32;

    private final Clues clues;
    private final BitSet all;
    private final List<BitSet> cures = new ArrayList<>();

    private ClashSearch(Clues clues, BitSet all) {
        this.clues = clues;
        this.all = all;
    }

    /** Returns the numbers in the smallest clash found among clues that have no solution. */
    static Listing<Integer> smallest(Clues clues, BitSet all) {
        ClashSearch search = new ClashSearch(clues, all);
        BitSet best = search.shrunk(all);
        while (!best.isEmpty() && clues.answeredAll()) {
            BitSet proposal = search.meetingAllCures(new BitSet(), new BitSet(), best.cardinality() - 1);
            if (proposal == null) {
                break;
            }
            long count = clues.countOnly(proposal);
            if (count == 0) {
                best = search.shrunk(proposal);
            } else if (count == 1) {
                search.addCure();
            }
        }
        return new Listing<>(best.stream().boxed().toList(), clues.answeredAll());
    }

    /** Drops each clue that the clash does not need. */
    private BitSet shrunk(BitSet clash) {
        BitSet kept = (BitSet) clash.clone();
        for (int clue = clash.nextSetBit(0); clue >= 0; clue = clash.nextSetBit(clue + 1)) {
            kept.clear(clue);
            kept.set(clue, clues.countOnly(kept) != 0);
        }
        return kept;
    }

    /** Takes the clues that the latest solution breaks, and puts back as many as leave a solution. */
    private void addCure() {
        BitSet cure = clues.brokenBySolution();
        for (int clue = cure.nextSetBit(0); clue >= 0; clue = cure.nextSetBit(clue + 1)) {
            BitSet kept = (BitSet) all.clone();
            kept.andNot(cure);
            kept.set(clue);
            if (clues.countOnly(kept) == 1) {
                cure = clues.brokenBySolution();
            }
        }
        cures.add(cure);
    }

    /** Returns the chosen clues and at most {@code room} more, none of them barred, that meet every cure. */
    private @Nullable BitSet meetingAllCures(BitSet chosen, BitSet barred, int room) {
        if (!clues.spend(1 + cures.size() / CURES_PER_BRANCH)) {
            return null;
        }
        BitSet narrowest = null;
        BitSet claimed = new BitSet();
        int disjoint = 0;
        for (BitSet cure : cures) {
            if (!cure.intersects(chosen)) {
                BitSet open = (BitSet) cure.clone();
                open.andNot(barred);
                narrowest = narrowest == null || open.cardinality() < narrowest.cardinality() ? open : narrowest;
                if (!open.intersects(claimed)) {
                    claimed.or(open);
                    disjoint++;
                }
            }
        }
        if (narrowest == null) {
            return chosen;
        }
        BitSet tried = (BitSet) barred.clone();
        for (int clue = narrowest.nextSetBit(0); disjoint <= room && clue >= 0; clue = narrowest.nextSetBit(clue + 1)) {
            chosen.set(clue);
            if (meetingAllCures(chosen, tried, room - 1) != null) {
                return chosen;
            }
            chosen.clear(clue);
            tried.set(clue);
        }
        return null;
    }
}
