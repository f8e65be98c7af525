package org.whydoku.engine.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Total;
import org.whydoku.engine.board.TrailBoard;

/** Plays a trace's steps, to learn the position before each and what each rests on. Steps count from 0. */
public final class Replay {
    /** The cause of what was so from the start, or has not happened. */
    public static final int NO_STEP = -1;

    private final TrailBoard board;
    private final List<Position> positions = new ArrayList<>();
    private final List<IntList> restsOn = new ArrayList<>();
    private final IntArrayList standingGuesses = new IntArrayList();
    private final Map<Total, Integer> derivedIn = new HashMap<>();
    private final int[] causes;
    private int latestContradiction = NO_STEP;

    public Replay(Position start, List<Step> steps) {
        board = new TrailBoard(start);
        causes = new int[Candidate.limit(start.geometry())];
        Arrays.fill(causes, NO_STEP);
        positions.add(start);
        for (Step step : steps) {
            play(step, restsOn.size());
            positions.add(board.snapshot());
        }
    }

    /** Returns the position before a step; for the number of steps, the one at the end. */
    public Position before(int step) {
        return positions.get(step);
    }

    public Position end() {
        return positions.get(positions.size() - 1);
    }

    /** Returns the steps whose conclusions this one uses, rising. */
    public IntList restsOn(int step) {
        return restsOn.get(step);
    }

    /** Returns the standing step that removed or placed the candidate, or {@link #NO_STEP}. */
    public int cause(int candidate) {
        return board.has(candidate) ? NO_STEP : causes[candidate];
    }

    /** Returns the step and all that it rests on, directly or not. */
    public BitSet support(int step) {
        BitSet needed = new BitSet();
        needed.set(step);
        for (int index = step; index >= 0; index = needed.previousSetBit(index - 1)) {
            restsOn.get(index).each(needed::set);
        }
        return needed;
    }

    /** A step rests on the one that first worked out a total which it cites again. */
    private void noteTotals(Step step, int index, BitSet used) {
        for (Claim claim : step.claims()) {
            for (Total total : claim.proof().totals()) {
                Integer first = standingGuesses.isEmpty() ? derivedIn.putIfAbsent(total, index) : derivedIn.get(total);
                if (first != null && first < index) {
                    used.set(first);
                }
            }
        }
    }

    private void play(Step step, int index) {
        BitSet used = new BitSet();
        BitSet premises = Premises.of(step, board.geometry());
        for (int premise = premises.nextSetBit(0); premise >= 0; premise = premises.nextSetBit(premise + 1)) {
            if (cause(premise) != NO_STEP) {
                used.set(cause(premise));
            }
        }
        noteTotals(step, index, used);
        if (step.is(Source.GUESS)) {
            standingGuesses.add(index);
            board.choose();
        } else if (step.is(Source.CONTRADICTION)) {
            latestContradiction = index;
        } else if (step.is(Source.BACKTRACK) && standingGuesses.notEmpty() && latestContradiction != NO_STEP) {
            used.set(standingGuesses.removeAtIndex(standingGuesses.size() - 1));
            used.set(latestContradiction);
            board.undo();
        }
        IntArrayList earlier = new IntArrayList(used.cardinality());
        for (int each = used.nextSetBit(0); each >= 0; each = used.nextSetBit(each + 1)) {
            earlier.add(each);
        }
        restsOn.add(earlier);
        int mark = board.trailSize();
        board.apply(step.placements(), step.eliminations());
        IntList removed = board.removedSince(mark);
        for (int each = 0; each < removed.size(); each++) {
            causes[removed.get(each)] = index;
        }
    }
}
