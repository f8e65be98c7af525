package org.whydoku.toolkit.links;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.toolkit.als.AlmostLockedSet;

/** Says that if the candidates {@link #from} are all false, one of the candidates {@link #to} is true. Immutable. */
public final class StrongLink {
    final int[] from;
    final int[] to;
    private final int house;
    private final @Nullable AlmostLockedSet set;

    private StrongLink(int[] from, int[] to, int house, @Nullable AlmostLockedSet set) {
        this.from = from;
        this.to = to;
        this.house = house;
        this.set = set;
    }

    /** Links two parts of a set, which may be one cell with two candidates. */
    public static StrongLink inSet(AlmostLockedSet set, int fromPart, int toPart) {
        return new StrongLink(set.candidates(fromPart), set.candidates(toPart), -1, set);
    }

    /** Links the two parts of a digit's places in a house. */
    public static StrongLink inHouse(int house, int[] from, int[] to) {
        return new StrongLink(from, to, house, null);
    }

    /** Returns the same link, read from {@link #to}. */
    StrongLink reversed() {
        return new StrongLink(to, from, house, set);
    }

    /** Returns a copy of the {@link Candidate}s that are taken to be false. */
    public int[] from() {
        return from.clone();
    }

    /** Returns a copy of the {@link Candidate}s of which one is then true. */
    public int[] to() {
        return to.clone();
    }

    /** Returns the digit of {@link #from}. */
    public int fromDigit() {
        return Candidate.digit(from[0]);
    }

    /** Returns the digit of {@link #to}. */
    public int toDigit() {
        return Candidate.digit(to[0]);
    }

    /** Returns whether the link lies within a {@link #set}, and not between the places of a digit in a house. */
    public boolean isInSet() {
        return set != null;
    }

    /** Returns the set of a link that {@link #isInSet}. */
    public AlmostLockedSet set() {
        return Objects.requireNonNull(set, "the link lies in a house");
    }

    int fromPart() {
        return set().partOf(from[0]);
    }

    int toPart() {
        return set().partOf(to[0]);
    }

    /** Returns whether the link splits a house's places, with several cells on one side. */
    public boolean isGrouped() {
        return set == null && from.length + to.length > 2;
    }

    /** Returns how many cells or houses the link rests on. */
    public int truthCount() {
        return set == null ? 1 : set.size();
    }

    /** Refutes a state in which both sides are false. */
    public Proof proof() {
        return set == null ? Proof.empty(Truth.ofHouse(house, toDigit())) : set.cannotLack(fromPart(), toPart());
    }

    /** Claims {@link #to}, in a state without {@link #from}. */
    public Claim claim() {
        return Claim.holds(to, proof());
    }

    /** Claims that a candidate is false because it conflicts with {@link #to}, in a state without {@link #from}. */
    public Claim rulesOut(int candidate) {
        return Claim.fails(candidate, Proof.chain(List.of(claim())));
    }
}
