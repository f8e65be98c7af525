package org.whydoku.plugins.onedigit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.fish.TemplateSearch;

/**
 * Sifts the places of each digit by its templates, in rounds. A cell that every template of one digit uses is closed to
 * the other digits in the next round.
 */
final class TemplateSieve {
    /** Far below what the checker allows, since it may try the rows in another order. */
    private static final int MAX_CHOICES = 6000;

    private final Board board;
    private final Geometry geometry;
    private final TemplateSearch search;
    private final int[][] columns;
    private final int[] rows;
    private final int[][] settled;
    private final int[] without;
    private final List<TemplateFact> facts = new ArrayList<>();
    private int factsApplied;
    private int staleDigits;

    TemplateSieve(Board board) {
        this.board = board;
        geometry = board.geometry();
        int size = geometry.size();
        search = new TemplateSearch(geometry);
        columns = new int[size + 1][size];
        rows = new int[size + 1];
        settled = new int[size + 1][size];
        without = new int[size];
    }

    /** Starts again from the board. */
    void reset() {
        for (int digit = 1; digit <= geometry.size(); digit++) {
            for (int row = 0; row < geometry.size(); row++) {
                columns[digit][row] = board.positions(row, digit);
                settled[digit][row] = 0;
            }
            rows[digit] = TemplateSearch.rowsOf(columns[digit]);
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
            for (int rest = rivals; rest != 0; rest &= rest - 1) {
                columns[Digits.first(rest)][geometry.row(fact.cell())] &= ~(1 << geometry.column(fact.cell()));
            }
        }
        int digits = staleDigits;
        staleDigits = 0;
        return digits;
    }

    /** Adds the digit's new facts, and returns false if the budget is used up. */
    boolean sift(int digit, Findings findings) {
        search.forget();
        if (search.any(columns[digit], rows[digit], MAX_CHOICES) != TemplateSearch.Outcome.FOUND) {
            return charge(findings);
        }
        for (int row = 0; row < geometry.size(); row++) {
            for (int rest = columns[digit][row] & ~settled[digit][row]; rest != 0; rest &= rest - 1) {
                int column = Integer.numberOfTrailingZeros(rest);
                if ((search.seen(row) & (1 << column)) == 0) {
                    int cell = geometry.cell(row, column);
                    note(search.through(cell, columns[digit], rows[digit], MAX_CHOICES), cell, digit, false);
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
                System.arraycopy(columns[digit], 0, without, 0, without.length);
                without[row] &= ~used;
                int cell = geometry.cell(row, Integer.numberOfTrailingZeros(used));
                note(search.any(without, rows[digit], MAX_CHOICES), cell, digit, true);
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
        BitSet premises = new BitSet();
        for (int index = 0; index < factsApplied; index++) {
            TemplateFact earlier = facts.get(index);
            if (earlier.holds()
                    && earlier.digit() != digit
                    && board.has(earlier.cell(), digit)
                    && (search.rowsUsed() & (1 << geometry.row(earlier.cell()))) != 0) {
                premises.set(index);
                premises.or(earlier.premises());
            }
        }
        facts.add(new TemplateFact(cell, digit, holds, search.rowsUsed(), premises));
        settled[digit][geometry.row(cell)] |= 1 << geometry.column(cell);
    }

    private boolean charge(Findings findings) {
        return findings.spend((search.choices() + 1L) * geometry.size() / 2);
    }
}
