package org.whydoku.api.proof;

import java.util.List;

/**
 * A certificate that a state of the candidates has no solution. Immutable. A proof that is valid stays valid when more
 * candidates are gone. Later versions may add forms.
 */
public final class Proof {
    /** The form of {@link #cover} and {@link #empty}. */
    public static final String COVER = "cover";
    /** The form of {@link #cases}. */
    public static final String CASES = "cases";
    /** The form of {@link #chain}. */
    public static final String CHAIN = "chain";
    /** The form of {@link #swap} and {@link #swapPairs}. */
    public static final String SWAP = "swap";
    /** The form of {@link #rule}. */
    public static final String RULE = "rule";
    /** The form of {@link #sum}. */
    public static final String SUM = "sum";

    /** The most truths and cells that {@link #cases} or {@link #swap} may cite. */
    public static final int MAX_CASE_TRUTHS = 40;

    private static final int[] NONE = {};

    private final String form;
    private final int[] truths;
    private final int[] links;
    private final int[] cells;
    private final int[] pairs;
    private final List<Claim> claims;
    private final int[] diagrams;
    private final List<Total> totals;

    private Proof(String form, int[] truths, int[] diagrams, List<Total> totals) {
        this.form = form;
        this.truths = truths;
        this.links = NONE;
        this.cells = NONE;
        this.pairs = NONE;
        this.claims = List.of();
        this.diagrams = diagrams;
        this.totals = totals;
    }

    private Proof(String form, int[] truths, int[] links, int[] cells, int[] pairs, List<Claim> claims) {
        this.form = form;
        this.truths = truths;
        this.links = links;
        this.cells = cells;
        this.pairs = pairs;
        this.claims = claims;
        this.diagrams = NONE;
        this.totals = List.of();
    }

    /** Refutes by a {@link Truth} that has no candidate left. */
    public static Proof empty(int truth) {
        return new Proof(COVER, new int[] {truth}, NONE, NONE, NONE, List.of());
    }

    /**
     * Refutes by counting: the truths need more true candidates than the links can hold.
     *
     * <p>A truth that holds a placed or assumed candidate is left out. Every live candidate of the others must lie in at
     * least as many links as truths, and only links that hold such a candidate count. A set may be listed twice.
     */
    public static Proof cover(int[] truths, int[] links) {
        return new Proof(COVER, truths.clone(), links.clone(), NONE, NONE, List.of());
    }

    /**
     * Refutes by trying: one candidate cannot be chosen from each truth without two of them conflicting. The checker
     * searches, and gives up after 200,000 choices.
     */
    public static Proof cases(int... truths) {
        return new Proof(CASES, truths.clone(), NONE, NONE, NONE, List.of());
    }

    /**
     * Refutes by trying, with the help of constraints: each way to choose one candidate from each truth has a conflict,
     * or leaves one of the diagrams no filling, or puts one of the totals out of reach.
     */
    public static Proof cases(int[] truths, int[] diagrams, List<Total> totals) {
        return new Proof(CASES, truths.clone(), diagrams.clone(), List.copyOf(totals));
    }

    /** Refutes by a constraint: no filling of this {@link org.whydoku.api.grid.Geometry#diagram} is left. */
    public static Proof rule(int diagram) {
        return new Proof(RULE, NONE, new int[] {diagram}, List.of());
    }

    /** Refutes by arithmetic: the cells that the total counts cannot make it, if peers among them differ. */
    public static Proof sum(Total total) {
        return new Proof(SUM, NONE, NONE, List.of(total));
    }

    /**
     * Refutes by claims that follow one from another until one of them holds for no live candidate. A claim with a chain
     * of its own is a lemma; lemmas that fail each candidate of a truth are a split into cases.
     */
    public static Proof chain(List<Claim> claims) {
        return new Proof(CHAIN, NONE, NONE, NONE, NONE, List.copyOf(claims));
    }

    /**
     * Refutes by uniqueness: each way to fill the cells, while also choosing a candidate from each truth, has a twin
     * that differs only in these cells and that the puzzle as set allows. Valid only if that puzzle has one solution.
     */
    public static Proof swap(int[] cells, int[] truths) {
        return new Proof(SWAP, truths.clone(), NONE, cells.clone(), NONE, List.of());
    }

    /**
     * Refutes by uniqueness, for any number of cells: each cell has no candidate outside its pair of digits, and each
     * digit is in none or two of the pairs in every house, so every cell could take its other digit instead.
     *
     * @param pairs for each cell, a set of two {@link org.whydoku.api.grid.Digits}
     */
    public static Proof swapPairs(int[] cells, int[] pairs) {
        return new Proof(SWAP, NONE, NONE, cells.clone(), pairs.clone(), List.of());
    }

    /** Returns one of the form constants of this class. */
    public String form() {
        return form;
    }

    /** Returns a copy of the {@link Truth}s used as "at least one". */
    public int[] truths() {
        return truths.clone();
    }

    /** Returns a copy of a cover's {@link Truth}s used as "at most one". */
    public int[] links() {
        return links.clone();
    }

    /** Returns a copy of a swap's cells. */
    public int[] cells() {
        return cells.clone();
    }

    /** Returns a copy of a swap's pairs of digits, if it names them. */
    public int[] pairs() {
        return pairs.clone();
    }

    /** Returns a copy of the numbers of the diagrams that a rule or its cases cite. */
    public int[] diagrams() {
        return diagrams.clone();
    }

    /** Returns the totals that a sum or its cases cite. */
    public List<Total> totals() {
        return totals;
    }

    /** Returns a chain's claims. */
    public List<Claim> claims() {
        return claims;
    }
}
