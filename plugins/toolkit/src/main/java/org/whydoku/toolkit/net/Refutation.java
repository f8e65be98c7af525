package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.toolkit.links.Conflicts;

/** Why a candidate is false: the moves that lead from assuming it to a contradiction, and no others. Immutable. */
public final class Refutation {
    /** The candidates that must be gone before the assumption is made. */
    final int[] premises;

    final int[] victims;

    private final int assumption;
    private final List<Move> moves;
    private final Move contradiction;
    private final int[] denials;
    private final int size;
    private final int depth;

    Refutation(int assumption, List<Move> moves, Move contradiction, int[] denials, int[] premises, int[] victims) {
        this.assumption = assumption;
        this.moves = List.copyOf(moves);
        this.contradiction = contradiction;
        this.denials = denials;
        this.premises = premises;
        this.victims = victims;
        int claims = 2;
        int deepest = 0;
        for (Move move : moves) {
            Refutation lemma = move.lemma();
            claims += move.size();
            deepest = Math.max(deepest, lemma == null ? 0 : lemma.depth);
        }
        size = claims;
        depth = deepest + 1;
    }

    /**
     * Reads a refutation backwards out of a ledger, holding the candidates whose absence is still to be explained. A move
     * is kept only if no earlier one of the support removes one of them, and then explains all that it removes.
     *
     * @param first the number of the assumption's move
     */
    static Refutation extract(
            int assumption, Move contradiction, long[] support, Ledger ledger, int first, MoveFinder finder) {
        int[] wanted = contradiction.premises;
        int[] denials = Move.NONE;
        List<Move> kept = new ArrayList<>();
        for (int number = ledger.count() - 1; number >= first; number--) {
            Move move = ledger.move(number);
            int[] explained = Ledger.has(support, number) ? Conflicts.both(wanted, move.victims) : Move.NONE;
            boolean needed = false;
            for (int candidate : explained) {
                needed |= !ledger.removesBefore(support, number, candidate);
            }
            if (needed) {
                wanted = Conflicts.union(Conflicts.without(wanted, explained), move.premises);
                Arrays.sort(explained);
                if (number == first) {
                    denials = explained;
                } else {
                    kept.add(move.against(explained));
                }
            }
        }
        Collections.reverse(kept);
        int[] victims = denials.length == 0 ? new int[] {assumption} : finder.against(denials);
        return new Refutation(assumption, kept, contradiction, denials, wanted, victims);
    }

    /** Returns the candidate that is refuted. */
    public int assumption() {
        return assumption;
    }

    /**
     * Returns the candidates that the assumption is needed to remove. The moves show that one of them is true. If there
     * are none, they show that there is no solution.
     */
    public int[] denials() {
        return denials.clone();
    }

    /** Returns the candidates that the moves disprove: the assumption, and any that would do as well. */
    public int[] victims() {
        return victims.clone();
    }

    /** Returns the moves, in order. */
    public List<Move> moves() {
        return moves;
    }

    /** Returns the last move: a truth, or guardians, with no candidate left. */
    public Move contradiction() {
        return contradiction;
    }

    /** Returns the number of claims it takes to write down: assumptions, moves and contradictions, lemmas included. */
    public int size() {
        return size;
    }

    /** Returns how many assumptions stand at once, at most. */
    public int depth() {
        return depth;
    }

    /** Returns the guardians that the moves outside lemmas rest on. */
    public List<Guardians> guardians() {
        return Stream.concat(moves.stream(), Stream.of(contradiction))
                .map(Move::guardians)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Returns the claim that the assumption is false. */
    public Claim claim() {
        return Claim.fails(assumption, proof());
    }

    /** Returns the claim that one of the {@link #denials} is true. */
    public Claim claimOfDenials() {
        return Claim.holds(denials, proof());
    }

    Proof proof() {
        List<Claim> claims = new ArrayList<>();
        for (Move move : moves) {
            claims.add(move.claim());
        }
        claims.add(contradiction.claim());
        return Proof.chain(claims);
    }
}
