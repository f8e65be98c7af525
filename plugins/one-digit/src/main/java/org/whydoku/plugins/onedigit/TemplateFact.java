package org.whydoku.plugins.onedigit;

import java.util.BitSet;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/**
 * That every template of a digit uses a cell, or that none does.
 *
 * @param rows the rows that suffice to show it
 * @param premises the earlier facts, by index, that took places from those rows
 */
record TemplateFact(int cell, int digit, boolean holds, int rows, BitSet premises) {

    Claim claim() {
        int[] truths = new int[Integer.bitCount(rows)];
        int next = 0;
        for (int rest = rows; rest != 0; rest &= rest - 1) {
            truths[next++] = Truth.ofHouse(Integer.numberOfTrailingZeros(rest), digit);
        }
        int candidate = Candidate.of(cell, digit);
        return holds ? Claim.holds(candidate, Proof.cases(truths)) : Claim.fails(candidate, Proof.cases(truths));
    }
}
