package org.whydoku.toolkit.net;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;

/** Why a candidate is false: the moves that lead from assuming it to a contradiction, and no others. Immutable. */
public final class Refutation {
    private final int assumption;
    private final List<Move> moves;
    private final int emptyTruth;
    private final int[] denials;
    private final int[] premises;
    private final int size;
    private final int depth;

    Refutation(int assumption, List<Move> moves, int emptyTruth, int[] denials, int[] premises) {
        this.assumption = assumption;
        this.moves = List.copyOf(moves);
        this.emptyTruth = emptyTruth;
        this.denials = denials;
        this.premises = premises;
        int lines = 2;
        int deepest = 0;
        for (Move move : moves) {
            if (move instanceof Move.Lemma lemma) {
                lines += lemma.refutation().size;
                deepest = Math.max(deepest, lemma.refutation().depth);
            } else {
                lines++;
            }
        }
        size = lines;
        depth = deepest + 1;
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

    /** Returns the moves, in order. */
    public List<Move> moves() {
        return moves;
    }

    /** Returns the truth that ends with no candidate, or {@link Net#NONE} if the caller supplies the contradiction. */
    public int emptyTruth() {
        return emptyTruth;
    }

    /** Returns the number of lines it takes to write down: assumptions, moves and contradictions, lemmas included. */
    public int size() {
        return size;
    }

    /** Returns how many assumptions stand at once, at most. */
    public int depth() {
        return depth;
    }

    /** Returns the claim that the assumption is false. */
    public Claim claim() {
        return claimEndingIn(Claim.contradiction(Proof.empty(emptyTruth)));
    }

    /** Returns the claim that one of the {@link #denials} is true. */
    public Claim claimOfDenials() {
        return Claim.holds(denials, claim().proof());
    }

    /** Returns the claim that the assumption is false, since after the moves the last claim has no live candidate. */
    public Claim claimEndingIn(Claim last) {
        List<Claim> claims = new ArrayList<>();
        for (Move move : moves) {
            claims.add(move.claim());
        }
        claims.add(last);
        return Claim.fails(assumption, Proof.chain(claims));
    }

    /** Returns the candidates of the board that must be gone before the assumption is made. */
    int[] premises() {
        return premises;
    }
}
