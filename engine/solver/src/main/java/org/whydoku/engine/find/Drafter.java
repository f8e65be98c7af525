package org.whydoku.engine.find;

import java.util.Objects;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.engine.find.Marks.Kind;

/** The builder that strategies are handed. It writes into a {@link Draft}, and passes that to the {@link Collector}. */
final class Drafter implements StepBuilder {
    private static final int ALL_DIGITS = -1;

    private final Board board;
    private final Collector collector;
    private Draft draft = new Draft();

    Drafter(Board board, Collector collector) {
        this.board = board;
        this.collector = collector;
    }

    Drafter cleared() {
        draft.clear(collector.isShown());
        return this;
    }

    /** Hands over the current draft, and goes on with a spare one. */
    Draft exchange(Draft spare) {
        Draft full = draft;
        draft = spare;
        return full;
    }

    @Override
    public StepBuilder place(int cell, int digit) {
        Draft.conclude(draft.placements, Candidate.of(cell, checked(digit)));
        return this;
    }

    @Override
    public StepBuilder eliminate(int cell, int digit) {
        return eliminateAll(cell, Digits.of(checked(digit)));
    }

    @Override
    public StepBuilder eliminateAll(int cell, int digits) {
        for (int rest = digits & board.candidates(cell); rest != 0; rest &= rest - 1) {
            Draft.conclude(draft.eliminations, Candidate.of(cell, Digits.first(rest)));
        }
        return this;
    }

    @Override
    public StepBuilder cellTruth(String role, int cell) {
        draft.truths.add(Truth.ofCell(cell));
        return markCell(role, cell).markCandidates(role, cell, ALL_DIGITS);
    }

    @Override
    public StepBuilder houseTruth(String role, int house, int digit) {
        draft.truths.add(Truth.ofHouse(house, checked(digit)));
        draft.marks.add(role, Kind.PLACES, house, Digits.of(digit));
        return markHouse(role, house);
    }

    @Override
    public StepBuilder cellLink(String role, int cell) {
        draft.links.add(Truth.ofCell(cell));
        return markCell(role, cell);
    }

    @Override
    public StepBuilder houseLink(String role, int house, int digit) {
        draft.links.add(Truth.ofHouse(house, checked(digit)));
        return markHouse(role, house).digits(role, Digits.of(digit));
    }

    @Override
    public StepBuilder deadlyCell(String role, int cell, int digits) {
        draft.deadlyCells.add(cell);
        return markCell(role, cell).markCandidates(role, cell, digits);
    }

    @Override
    public StepBuilder claim(Claim claim) {
        draft.claims.add(Objects.requireNonNull(claim, "a claim is null"));
        return this;
    }

    @Override
    public StepBuilder markCell(String role, int cell) {
        draft.marks.add(role, Kind.CELL, cell, 0);
        return this;
    }

    @Override
    public StepBuilder markCandidates(String role, int cell, int digits) {
        draft.marks.add(role, Kind.CANDIDATES, cell, digits);
        return this;
    }

    @Override
    public StepBuilder markHouse(String role, int house) {
        draft.marks.add(role, Kind.HOUSE, house, 0);
        return this;
    }

    @Override
    public StepBuilder digits(String role, int digits) {
        draft.marks.add(role, Kind.DIGITS, 0, digits);
        return this;
    }

    @Override
    public StepBuilder number(String role, int number) {
        draft.marks.add(role, Kind.NUMBER, number, 0);
        return this;
    }

    @Override
    public StepBuilder variant(String variant) {
        draft.variant = Objects.requireNonNull(variant, "a variant is null");
        return this;
    }

    @Override
    public StepBuilder complexity(int complexity) {
        draft.statedComplexity = Math.max(0, complexity);
        return this;
    }

    @Override
    public boolean report() {
        return collector.take(draft);
    }

    private int checked(int digit) {
        if (digit < 1 || digit > board.geometry().size()) {
            throw new IllegalArgumentException("there is no digit " + digit);
        }
        return digit;
    }
}
