package org.whydoku.toolkit.net;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.toolkit.links.Conflicts;

/** One inference: once its premises are false, so are its victims. Immutable. */
public final class Move {
    /** What a move rests on. */
    public enum Kind {
        /** A truth, or the guardians of a pattern, with no candidate left. */
        CONTRADICTION,
        /** The last candidate of a truth. */
        SINGLE,
        /** The last few places of a digit in a house. */
        LOCKED,
        /** The guardians of a pattern that are left. */
        GUARDED,
        /** Cells that have only as many digits left. */
        NAKED_SET,
        /** Digits that have only as many cells left in a house. */
        HIDDEN_SET,
        /** Lines in which a digit is left with only as many crossing lines. */
        FISH,
        /** Two houses in which a digit has places in one third house and else only fins: a finned fish, or a kite. */
        FINNED_FISH,
        /** A refutation of its own. */
        LEMMA,
        /** Nothing: the move is supposed. */
        ASSUMPTION
    }

    static final int[] NONE = {};

    final Kind kind;
    final int[] premises;
    final int[] victims;

    /** The candidates of which one is true; none for a set, a fish or a lemma. */
    final int[] options;

    final int[] truths;
    final int[] links;
    private final @Nullable Guardians guardians;
    private final @Nullable Refutation lemma;

    private Move(
            Kind kind,
            int[] premises,
            int[] victims,
            int[] options,
            int[] truths,
            int[] links,
            @Nullable Guardians guardians,
            @Nullable Refutation lemma) {
        this.kind = kind;
        this.premises = premises;
        this.victims = victims;
        this.options = options;
        this.truths = truths;
        this.links = links;
        this.guardians = guardians;
        this.lemma = lemma;
    }

    static Move assumption(int candidate, int[] victims) {
        return new Move(Kind.ASSUMPTION, NONE, victims, new int[] {candidate}, NONE, NONE, null, null);
    }

    static Move lastOf(int truth, int[] premises, int[] options, int[] victims) {
        Kind kind = options.length == 0 ? Kind.CONTRADICTION : options.length == 1 ? Kind.SINGLE : Kind.LOCKED;
        return new Move(kind, premises, victims, options, new int[] {truth}, NONE, null, null);
    }

    static Move lastOf(Guardians guardians, int[] premises, int[] options, int[] victims) {
        Kind kind = options.length == 0 ? Kind.CONTRADICTION : Kind.GUARDED;
        return new Move(kind, premises, victims, options, NONE, NONE, guardians, null);
    }

    static Move subset(int[] truths, int[] links, int[] premises, int[] victims) {
        Kind kind = Truth.isCell(truths[0]) ? Kind.NAKED_SET : Truth.isCell(links[0]) ? Kind.HIDDEN_SET : Kind.FISH;
        return new Move(kind, premises, victims, NONE, truths, links, null, null);
    }

    static Move finned(int[] truths, int link, int[] premises, int[] fins, int[] victims) {
        return new Move(Kind.FINNED_FISH, premises, victims, fins, truths, new int[] {link}, null, null);
    }

    static Move of(Refutation lemma) {
        return new Move(Kind.LEMMA, lemma.premises, lemma.victims, NONE, NONE, NONE, null, lemma);
    }

    /** Returns the same move, said of only these of its victims. */
    Move against(int[] needed) {
        return new Move(kind, premises, needed, options, truths, links, guardians, lemma);
    }

    /** Returns the contradiction that is left when the move's options are false as well. */
    Move exhausted() {
        return new Move(
                Kind.CONTRADICTION, Conflicts.union(premises, options), NONE, NONE, truths, links, guardians, null);
    }

    /** Returns the cells of a naked or hidden set, and none for other moves. */
    public int[] cells() {
        int[] sets = kind == Kind.NAKED_SET ? truths : kind == Kind.HIDDEN_SET ? links : NONE;
        return Arrays.stream(sets).map(Truth::cell).toArray();
    }

    /** Returns what the move rests on. */
    public Kind kind() {
        return kind;
    }

    /** Returns the candidate that a single or an assumption makes true. */
    public int candidate() {
        return options[0];
    }

    /** Returns the candidates of which the move shows one to be true. */
    public int[] options() {
        return options.clone();
    }

    /** Returns the candidates that must be false for the move. */
    public int[] premises() {
        return premises.clone();
    }

    /** Returns the truths that the move cites. */
    public int[] truths() {
        return truths.clone();
    }

    /** Returns the guardians that the move rests on, if any. */
    public @Nullable Guardians guardians() {
        return guardians;
    }

    /** Returns the refutation of a lemma, and null for other moves. */
    public @Nullable Refutation lemma() {
        return lemma;
    }

    /** Returns what a lemma's claim supposes: the one candidate that it refutes, or else those that it denies. */
    public int[] supposed() {
        return lemma == null || victims.length == 1 ? victims.clone() : lemma.denials();
    }

    /** Returns how many claims the move takes to write down. */
    public int size() {
        return lemma == null ? 1 : lemma.size();
    }

    /** Returns the move as a claim of a chain. */
    public Claim claim() {
        if (lemma != null) {
            // One proof serves for all the cases that it rules out.
            return victims.length == 1 ? Claim.fails(victims, lemma.proof()) : lemma.claimOfDenials();
        }
        if (guardians != null) {
            return guardians.claim();
        }
        Proof proof = Proof.cover(truths, links);
        return options.length > 0 || kind == Kind.CONTRADICTION
                ? Claim.holds(options, proof)
                : Claim.fails(victims, proof);
    }

    /** Returns a number that is the same for two moves that show the same, whatever they rest on. */
    int outcome() {
        return 31 * (31 * Arrays.hashCode(options) + Arrays.hashCode(links))
                + (links.length > 0 ? Arrays.hashCode(truths) : 0);
    }
}
