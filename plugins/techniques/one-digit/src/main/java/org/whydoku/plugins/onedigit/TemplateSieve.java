package org.whydoku.plugins.onedigit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.fish.TemplateSearch;
import org.whydoku.toolkit.fish.TemplateSpace;

/**
 * Sifts the places of each digit by its templates, in rounds. A cell that every template of one digit uses is closed to
 * the other digits in the next round.
 */
final class TemplateSieve {
    /** Far below what the checker allows, since it may try the houses in another order. */
    private static final int MAX_CHOICES = 6000;

    private final Board board;
    private final Geometry geometry;
    private final TemplateSearch search;
    private final TemplateSpace[] spaces;
    private final int[][] settled;
    private final TemplateSpace without;
    private final List<TemplateFact> facts = new ArrayList<>();
    private int factsApplied;
    private int staleDigits;

    TemplateSieve(Board board) {
        this.board = board;
        geometry = board.geometry();
        int size = geometry.size();
        search = new TemplateSearch(geometry);
        spaces = new TemplateSpace[size + 1];
        Arrays.setAll(spaces, digit -> new TemplateSpace(geometry));
        settled = new int[size + 1][size];
        without = new TemplateSpace(geometry);
    }

    /** Starts again from the board. */
    void reset() {
        for (int digit = 1; digit <= geometry.size(); digit++) {
            spaces[digit].read(board, digit);
            Arrays.fill(settled[digit], 0);
        }
        facts.clear();
        factsApplied = 0;
        staleDigits = Digits.all(geometry.size());
    }

    /** Returns the facts found so far, each after its premises. */
    List<TemplateFact> facts() {
        return facts;
    }

    /** Closes the cells that the last round filled, and returns the digits that need sifting. */
    int nextRound() {
        for (; factsApplied < facts.size(); factsApplied++) {
            TemplateFact fact = facts.get(factsApplied);
            int rivals = fact.holds() ? board.candidates(fact.cell()) & ~Digits.of(fact.digit()) : 0;
            staleDigits |= rivals;
            for (int digit : Bits.digits(rivals)) {
                spaces[digit].remove(fact.cell());
            }
        }
        int digits = staleDigits;
        staleDigits = 0;
        return digits;
    }

    /** Adds the digit's new facts, and returns false if the budget is used up. */
    boolean sift(int digit, Findings findings) {
        search.forget();
        if (search.any(spaces[digit], MAX_CHOICES) != TemplateSearch.Outcome.FOUND) {
            return charge(findings);
        }
        for (int row = 0; row < geometry.size(); row++) {
            for (int column : Bits.indexes(spaces[digit].columns(row) & ~settled[digit][row])) {
                if ((search.seen(row) & (1 << column)) == 0) {
                    int cell = geometry.cell(row, column);
                    note(search.through(cell, spaces[digit], MAX_CHOICES), cell, digit, false);
                    if (!charge(findings)) {
                        return false;
                    }
                }
            }
        }
        return findFilledCells(digit, findings);
    }

    private boolean findFilledCells(int digit, Findings findings) {
        for (int row = 0; row < geometry.size(); row++) {
            int used = search.seen(row);
            if (Integer.bitCount(used) == 1 && (settled[digit][row] & used) == 0) {

                int cell = geometry.cell(row, Integer.numberOfTrailingZeros(used));
                note(search.any(without.set(spaces[digit]).remove(cell), MAX_CHOICES), cell, digit, true);
                if (!charge(findings)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void note(TemplateSearch.Outcome outcome, int cell, int digit, boolean holds) {
        if (outcome != TemplateSearch.Outcome.IMPOSSIBLE) {
            return;
        }
        int[] houses = search.housesUsed();
        if (houses.length > Proof.MAX_CASE_TRUTHS) {
            return;
        }
        BitSet premises = new BitSet();
        for (int index = 0; index < factsApplied; index++) {
            TemplateFact earlier = facts.get(index);
            if (earlier.holds()
                    && earlier.digit() != digit
                    && board.has(earlier.cell(), digit)
                    && liesIn(earlier.cell(), houses)) {
                premises.set(index);
                premises.or(earlier.premises());
            }
        }
        facts.add(new TemplateFact(cell, digit, holds, houses, premises));
        settled[digit][geometry.row(cell)] |= 1 << geometry.column(cell);
    }

    private boolean liesIn(int cell, int[] houses) {
        return Arrays.stream(houses).anyMatch(house -> geometry.indexIn(house, cell) >= 0);
    }

    private boolean charge(Findings findings) {
        return findings.spend((search.choices() + 1L) * geometry.size() / 2);
    }
}
