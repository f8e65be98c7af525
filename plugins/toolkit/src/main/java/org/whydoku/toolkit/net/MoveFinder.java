package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.links.Conflicts;

/** Turns the truths that a {@link Scratch} has noted into {@link Move}s, with all that each would remove from the board. */
final class MoveFinder implements Patterns.Sink {
    private static final int WORK_PER_MOVE = 8;

    private final Board board;
    private final Scratch scratch;
    private final Patterns patterns;
    private final int[] @Nullable [] rivals;
    private final Peers peers;
    private final CellSet seers;
    private Places places;
    private final int[] buffer;
    /** The same set comes up after many assumptions, and its move depends on the board alone. */
    private final Map<Long, Move> subsets = new HashMap<>();

    private final List<Move> found = new ArrayList<>();
    private List<Guardians> guarded = List.of();

    /** For each candidate, the patterns that it guards. */
    private final Map<Integer, List<Guardians>> guardedBy = new HashMap<>();

    private final BitSet guards = new BitSet();

    MoveFinder(Board board, Scratch scratch) {
        this.board = board;
        this.scratch = scratch;
        patterns = new Patterns(scratch, this);
        peers = Peers.on(board);
        seers = new CellSet(board.geometry());
        buffer = new int[board.geometry().cellCount() * board.geometry().size()];
        places = Places.on(board);
        rivals = new int[Candidate.limit(board.geometry())][];
    }

    void reset(Inference inference, List<Guardians> extra) {
        if (scratch.reset(inference)) {
            Arrays.fill(rivals, null);
            subsets.clear();
            places = Places.on(board);
        }
        guarded = extra;
        guardedBy.clear();
        guards.clear();
        for (Guardians guardians : extra) {
            for (int candidate : guardians.candidates) {
                guards.set(candidate);
                guardedBy
                        .computeIfAbsent(candidate, unused -> new ArrayList<>())
                        .add(guardians);
            }
        }
    }

    /** Removes the candidates, and returns the moves and contradictions that this opens. The list is reused. */
    List<Move> after(int[] victims, boolean withSubsets) {
        found.clear();
        int before = scratch.removedCount();
        scratch.removeLive(victims);
        for (int truth = scratch.takeSettled(); truth != Scratch.NONE; truth = scratch.takeSettled()) {
            if (scratch.members[truth] == 0 || (scratch.mayForce(truth) && isNews(truth))) {
                addLastOf(truth);
            }
        }
        for (int truth = scratch.takeNarrow(); truth != Scratch.NONE; truth = scratch.takeNarrow()) {
            patterns.findLocks(truth);
            if (withSubsets) {
                patterns.findSubsets(truth);
            }
        }
        for (int index = before; index < scratch.removedCount() && !guarded.isEmpty(); index++) {
            if (guards.get(scratch.removed(index))) {
                guardedBy.getOrDefault(scratch.removed(index), List.of()).forEach(this::addLastOf);
            }
        }
        scratch.work += (long) WORK_PER_MOVE * found.size();
        return found;
    }

    /** Returns the board's candidates that are false if one of these is true. */
    int[] against(int[] options) {
        if (options.length == 1) {
            return rivalsOf(options[0]);
        }
        int digit = Candidate.digit(options[0]);
        int digits = 0;
        seers.set(places.of(digit));
        for (int option : options) {
            digits |= Digits.of(Candidate.digit(option));
            seers.and(peers.of(Candidate.cell(option)));
        }
        int count = 0;
        if (Digits.count(digits) == 1) {
            for (int cell = seers.first(); cell >= 0; cell = seers.after(cell)) {
                buffer[count++] = Candidate.of(cell, digit);
            }
        } else {
            for (int rival : rivalsOf(options[0])) {
                if (Conflicts.withAll(scratch.geometry, rival, options)) {
                    buffer[count++] = rival;
                }
            }
        }
        return Arrays.copyOf(buffer, count);
    }

    int[] rivalsOf(int candidate) {
        int[] known = rivals[candidate];
        if (known == null) {
            known = Conflicts.common(board, new int[] {candidate});
            rivals[candidate] = known;
        }
        return known;
    }

    @Override
    public void locked(int truth, int crossing, int outside) {
        addLastOf(truth);
    }

    @Override
    public void subset(Incidence.Family family, int chosen, int union) {
        long key = family.key(chosen, union);
        Move move = subsets.get(key);
        if (move == null) {
            move = subsetMove(family, chosen, union);
            subsets.put(key, move);
        }
        scratch.work += WORK_PER_MOVE * 3L * move.truths.length;
        found.add(move);
    }

    private Move subsetMove(Incidence.Family family, int chosen, int union) {
        int[] truths = Incidence.Family.pick(family.truths, chosen);
        int[] links = Incidence.Family.pick(family.links, union);
        int count = 0;
        for (int truth : truths) {
            count = scratch.list(truth, scratch.original[truth] & ~union, buffer, count);
        }
        int[] premises = Arrays.copyOf(buffer, count);
        int[] victims = Move.NONE;
        for (int link : links) {
            victims = Conflicts.union(victims, against(scratch.candidates(link, scratch.original[link] & chosen)));
        }
        return Move.subset(truths, links, premises, outside(truths, victims));
    }

    /** A candidate that has just been made true is the last of all its truths. */
    private boolean isNews(int truth) {
        for (int rival : rivalsOf(scratch.first(truth, scratch.members[truth]))) {
            if (scratch.isLive(rival)) {
                return true;
            }
        }
        return false;
    }

    private int[] outside(int[] truths, int[] candidates) {
        int count = 0;
        for (int candidate : candidates) {
            boolean inside = false;
            for (int truth : truths) {
                inside |= scratch.incidence.contains(truth, candidate);
            }
            if (!inside) {
                candidates[count++] = candidate;
            }
        }
        return Arrays.copyOf(candidates, count);
    }

    private void addLastOf(int truth) {
        int[] options = scratch.candidates(truth, scratch.members[truth]);
        int[] premises = scratch.candidates(truth, scratch.original[truth] & ~scratch.members[truth]);
        found.add(Move.lastOf(truth, premises, options, options.length == 0 ? options : against(options)));
    }

    private void addLastOf(Guardians guardians) {
        int[] left = new int[guardians.candidates.length];
        int[] gone = new int[left.length];
        int leftCount = 0;
        int goneCount = 0;
        for (int candidate : guardians.candidates) {
            if (scratch.isLive(candidate)) {
                left[leftCount++] = candidate;
            } else {
                gone[goneCount++] = candidate;
            }
        }
        scratch.work += WORK_PER_MOVE;
        int[] options = Arrays.copyOf(left, leftCount);
        int[] victims = leftCount == 0 ? options : against(options);
        if (leftCount == 0 || victims.length > 0) {
            found.add(Move.lastOf(guardians, Arrays.copyOf(gone, goneCount), options, victims));
        }
    }
}
