package org.whydoku.plugins.onedigit;

import java.util.Arrays;
import java.util.BitSet;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/**
 * That every template of a digit uses a cell, or that none does.
 *
 * @param houses the houses that suffice to show it
 * @param premises the earlier facts, by index, that took places from those houses
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record TemplateFact(int cell, int digit, boolean holds, int[] houses, BitSet premises) {

    Claim claim() {
        int[] truths = new int[houses.length];
        Arrays.setAll(truths, index -> Truth.ofHouse(houses[index], digit));
        int candidate = Candidate.of(cell, digit);
        return holds ? Claim.holds(candidate, Proof.cases(truths)) : Claim.fails(candidate, Proof.cases(truths));
    }
}
