package org.whydoku.engine.board;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;

/**
 * The board that is solved on. Every removal, fixing and singleton goes on a trail, a choice point is an index into the
 * trail, and undo rewinds to it. One board serves one thread, and any number of positions of its geometry in turn.
 */
public final class TrailBoard implements Board {
    private static final int KIND_SHIFT = 16;
    private static final int PAYLOAD = (1 << KIND_SHIFT) - 1;
    private static final int REMOVED = 0;
    private static final int FIXED = 1 << KIND_SHIFT;
    private static final int SINGLETON = 2 << KIND_SHIFT;
    private static final int EMPTIED = 3 << KIND_SHIFT;
    private static final int BROKEN = 4 << KIND_SHIFT;
    private static final int NONE = -1;

    private final Geometry geometry;
    private final Seats seats;
    private final int[][] peersOf;
    private final int[] values;
    private final int[] candidates;
    private final int[] positions;
    private final int[] placedIn;
    private final int[] witnessed;
    private final int[] trail;
    private final LoneTruths lone;
    private final int[] losers;
    private final ConstraintWatch constraints;
    private final IntArrayList choicePoints = new IntArrayList();
    private final Map<Class<?>, Object> shared = new HashMap<>();

    private Position start;
    private int trailSize;
    private int emptyCells;
    private int emptiedTruth;
    private int clashingCell;
    private int brokenDiagram;
    private long revision;

    public TrailBoard(Position position) {
        start = position;
        geometry = position.geometry();
        int cells = geometry.cellCount();
        seats = new Seats(geometry);
        peersOf = new int[cells][];
        for (int cell = 0; cell < cells; cell++) {
            peersOf[cell] = geometry.peers(cell);
        }
        values = new int[cells];
        candidates = new int[cells];
        witnessed = new int[cells];
        losers = new int[cells];
        positions = new int[Truth.ofHouse(geometry.houseCount(), 0)];
        placedIn = new int[geometry.houseCount()];
        lone = new LoneTruths(geometry, candidates, positions);
        // Along one branch each candidate goes once, each cell is fixed once and each truth becomes a singleton once.
        trail = new int[(cells + geometry.houseCount()) * geometry.size() + 2 * cells + 3];
        constraints = new ConstraintWatch(geometry);
        load(position);
    }

    /** Starts again from a position of the same geometry, with no choice point and no witnesses. */
    public void load(Position position) {
        start = position;
        revision++;
        trailSize = 0;
        emptyCells = 0;
        emptiedTruth = NONE;
        clashingCell = NONE;
        choicePoints.clear();
        Arrays.fill(positions, 0);
        Arrays.fill(placedIn, 0);
        Arrays.fill(witnessed, 0);
        lone.clear();
        for (int cell = 0; cell < values.length; cell++) {
            loadCell(cell, position);
        }
        brokenDiagram = constraints.firstBroken(values);
        for (int house = 0; house < placedIn.length; house++) {
            for (int rest = Digits.all(geometry.size()) & ~placedIn[house]; rest != 0; rest &= rest - 1) {
                int truth = Truth.ofHouse(house, Digits.first(rest));
                noteIfNarrow(truth, positions[truth]);
            }
        }
    }

    /** Opens a choice point: the next {@link #undo} comes back to here. */
    public void choose() {
        choicePoints.add(trailSize);
    }

    public int choicePoints() {
        return choicePoints.size();
    }

    /** Rewinds the trail to the nearest choice point, and closes it. */
    public void undo() {
        int keep = choicePoints.removeAtIndex(choicePoints.size() - 1);
        revision++;
        lone.suspectAll();
        while (trailSize > keep) {
            int entry = trail[--trailSize];
            int payload = entry & PAYLOAD;
            switch (entry & ~PAYLOAD) {
                case REMOVED -> addCandidates(Candidate.cell(payload), Digits.of(Candidate.digit(payload)));
                case FIXED -> unfix(Candidate.cell(payload), Candidate.digit(payload));
                case EMPTIED -> emptiedTruth = NONE;
                case BROKEN -> brokenDiagram = NONE;
                default -> {}
            }
        }
    }

    /** Fills a cell with one of its candidates, and removes that digit from its peers. */
    public void set(int cell, int digit) {
        if (!has(cell, digit)) {
            throw new IllegalArgumentException(digit + " is not a candidate of " + geometry.cellName(cell));
        }
        values[cell] = digit;
        emptyCells--;
        for (long seat = seats.of(cell); seat != 0; seat = seats.next(seat)) {
            placedIn[Seats.house(seat)] |= Digits.of(digit);
        }
        trail[trailSize++] = FIXED | Candidate.of(cell, digit);
        for (int rest = candidates[cell]; rest != 0; rest &= rest - 1) {
            removeCandidate(cell, Digits.first(rest));
        }
        int count = 0;
        // Few peers have the digit. Listing them without a branch spares the processor a wrong guess at each.
        for (int peer : peersOf[cell]) {
            losers[count] = peer;
            count += candidates[peer] >> (digit - 1) & 1;
        }
        for (int index = 0; index < count; index++) {
            removeCandidate(losers[index], digit);
        }
        if (brokenDiagram == NONE && geometry.hasConstraints()) {
            brokenDiagram = constraints.firstBrokenAt(cell, values);
            if (brokenDiagram != NONE) {
                trail[trailSize++] = BROKEN;
            }
        }
    }

    /** Rules out a candidate, if it is still there. */
    public void remove(int cell, int digit) {
        if (has(cell, digit)) {
            removeCandidate(cell, digit);
        }
    }

    /** Makes the removals, then those of the placements that are still possible. */
    public void apply(IntList placements, IntList eliminations) {
        for (int index = 0; index < eliminations.size(); index++) {
            remove(Candidate.cell(eliminations.get(index)), Candidate.digit(eliminations.get(index)));
        }
        for (int index = 0; index < placements.size(); index++) {
            if (has(placements.get(index))) {
                set(Candidate.cell(placements.get(index)), Candidate.digit(placements.get(index)));
            }
        }
    }

    /** Returns the candidates that are now the last of their cell or of their digit in a house, in order of arising. */
    public IntList singletons() {
        IntArrayList found = new IntArrayList();
        for (int index = 0; index < trailSize; index++) {
            int candidate = singletonAt(index);
            if (candidate != NONE && !found.contains(candidate)) {
                found.add(candidate);
            }
        }
        return found;
    }

    /** Sets singletons, and those that follow, until none is left or there is a contradiction. Returns how many. */
    public int setSingletons() {
        return setSingletonsBut(new IntArrayList(0));
    }

    /** Does as {@link #setSingletons}, but leaves these candidates alone. */
    public int setSingletonsBut(IntList spared) {
        int count = 0;
        for (int index = 0; index < trailSize && !isContradictory(); index++) {
            int candidate = singletonAt(index);
            if (candidate != NONE && !spared.contains(candidate)) {
                set(Candidate.cell(candidate), Candidate.digit(candidate));
                count++;
            }
        }
        return count;
    }

    /** Returns the length of the trail, for {@link #removedSince}. */
    public int trailSize() {
        return trailSize;
    }

    /** Returns the candidates that have gone since the trail had this length, those that were placed included. */
    public IntList removedSince(int size) {
        IntArrayList removed = new IntArrayList();
        for (int index = size; index < trailSize; index++) {
            if ((trail[index] & ~PAYLOAD) == REMOVED) {
                removed.add(trail[index]);
            }
        }
        return removed;
    }

    public boolean isSolved() {
        return emptyCells == 0 && !isContradictory();
    }

    public int emptyCells() {
        return emptyCells;
    }

    /** Returns whether a cell or a digit in a house has no candidate, or the digits clash or break a constraint. */
    public boolean isContradictory() {
        return emptiedTruth != NONE || clashingCell != NONE || brokenDiagram != NONE;
    }

    /** Returns the proof of what {@link #isContradictory} sees. */
    public Optional<Proof> contradiction() {
        if (clashingCell != NONE) {
            return Optional.of(Proof.cases(Truth.ofCell(clashingCell), Truth.ofCell(earlierTwin(clashingCell))));
        }
        if (brokenDiagram != NONE) {
            return Optional.of(Proof.rule(brokenDiagram));
        }
        return emptiedTruth == NONE ? Optional.empty() : Optional.of(Proof.empty(emptiedTruth));
    }

    /** Sets, for each cell, the digits that it is known to hold in some solution. */
    public void witness(int[] digits) {
        System.arraycopy(digits, 0, witnessed, 0, witnessed.length);
        revision++;
    }

    /** Returns the board as it is now. */
    public Position snapshot() {
        Position.Builder builder = start.toBuilder();
        for (int cell = 0; cell < values.length; cell++) {
            if (values[cell] != 0) {
                builder.place(cell, values[cell]);
            } else {
                builder.restrict(cell, candidates[cell]);
            }
        }
        return builder.build();
    }

    public boolean has(int candidate) {
        return has(Candidate.cell(candidate), Candidate.digit(candidate));
    }

    @Override
    public boolean has(int cell, int digit) {
        return Digits.has(candidates[cell], digit);
    }

    @Override
    public Geometry geometry() {
        return geometry;
    }

    @Override
    public int value(int cell) {
        return values[cell];
    }

    @Override
    public int candidates(int cell) {
        return candidates[cell];
    }

    @Override
    public int positions(int house, int digit) {
        return positions[Truth.ofHouse(house, digit)];
    }

    @Override
    public int missing(int house) {
        return Digits.all(geometry.size()) & ~placedIn[house];
    }

    @Override
    public int nextLoneCell(int from) {
        return lone.nextCell(from);
    }

    @Override
    public int loneDigits(int house) {
        return lone.digitsIn(house);
    }

    @Override
    public boolean isGiven(int cell) {
        return start.given(cell) != 0;
    }

    @Override
    public int givenCandidates(int cell) {
        return start.givenCandidates(cell);
    }

    @Override
    public int witnessed(int cell) {
        return witnessed[cell];
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public <T> T shared(Class<T> type, Function<Board, T> factory) {
        // Not computeIfAbsent: a factory may ask for other shared objects.
        Object known = shared.get(type);
        if (known == null) {
            known = factory.apply(this);
            shared.put(type, known);
        }
        return type.cast(known);
    }

    private void loadCell(int cell, Position position) {
        values[cell] = position.value(cell);
        candidates[cell] = 0;
        if (values[cell] == 0) {
            emptyCells++;
            addCandidates(cell, position.candidates(cell));
            noteIfNarrow(Truth.ofCell(cell), candidates[cell]);
            return;
        }
        for (long seat = seats.of(cell); seat != 0; seat = seats.next(seat)) {
            placedIn[Seats.house(seat)] |= Digits.of(values[cell]);
        }
        if (clashingCell == NONE && earlierTwin(cell) != NONE) {
            clashingCell = cell;
        }
    }

    private int earlierTwin(int cell) {
        for (int peer : peersOf[cell]) {
            if (peer < cell && values[peer] == values[cell]) {
                return peer;
            }
        }
        return NONE;
    }

    private void removeCandidate(int cell, int digit) {
        int bit = Digits.of(digit);
        revision++;
        trail[trailSize++] = REMOVED | Candidate.of(cell, digit);
        candidates[cell] &= ~bit;
        if (values[cell] == 0) {
            noteIfNarrow(Truth.ofCell(cell), candidates[cell]);
        }
        for (long seat = seats.of(cell); seat != 0; seat = seats.next(seat)) {
            int house = Seats.house(seat);
            int truth = Truth.ofHouse(house, digit);
            int left = positions[truth] & ~Seats.bit(seat);
            positions[truth] = left;
            int missing = bit & ~placedIn[house];
            // Whether one place is left cannot be foreseen, so the entry is always written, and kept by arithmetic.
            int last = missing & (((Integer.bitCount(left) ^ 1) - 1) >> 31);
            trail[trailSize] = SINGLETON | truth;
            trailSize += Integer.signum(last);
            lone.addDigits(house, last);
            if ((left | (missing ^ bit)) == 0) {
                noteIfNarrow(truth, 0);
            }
        }
    }

    private void addCandidates(int cell, int digits) {
        candidates[cell] |= digits;
        for (long seat = seats.of(cell); seat != 0; seat = seats.next(seat)) {
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                positions[Truth.ofHouse(Seats.house(seat), Digits.first(rest))] |= Seats.bit(seat);
            }
        }
    }

    private void unfix(int cell, int digit) {
        values[cell] = 0;
        emptyCells++;
        for (long seat = seats.of(cell); seat != 0; seat = seats.next(seat)) {
            placedIn[Seats.house(seat)] &= ~Digits.of(digit);
        }
    }

    private void noteIfNarrow(int truth, int members) {
        if ((members & (members - 1)) != 0) {
            return;
        }
        if (members != 0) {
            trail[trailSize++] = SINGLETON | truth;
            lone.add(truth);
        } else if (emptiedTruth == NONE) {
            emptiedTruth = truth;
            trail[trailSize++] = EMPTIED | truth;
        }
    }

    /** Returns the candidate of the singleton at this place of the trail, if that is one and is still open. */
    private int singletonAt(int index) {
        if ((trail[index] & ~PAYLOAD) != SINGLETON) {
            return NONE;
        }
        int truth = trail[index] & PAYLOAD;
        if (Truth.isCell(truth)) {
            int cell = Truth.cell(truth);
            return candidates[cell] == 0 ? NONE : Candidate.of(cell, Digits.first(candidates[cell]));
        }
        if (positions[truth] == 0) {
            return NONE;
        }
        int cell = geometry.cellAt(Truth.house(truth), Integer.numberOfTrailingZeros(positions[truth]));
        return Candidate.of(cell, Truth.digit(truth));
    }
}
