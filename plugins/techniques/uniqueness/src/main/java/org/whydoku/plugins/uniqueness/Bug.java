package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;
import org.whydoku.toolkit.uniqueness.GraveSearch;

/** The bivalue universal grave: a deadly pattern of all the empty cells. */
@Extension
public final class Bug implements Strategy {

    @Override
    public Technique technique() {
        return Technique.builder("bug", Level.HARD, 100)
                .rank(70)
                .assumesUniqueness()
                .budget(2_000_000)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        GraveSearch.on(board).search(findings, grave -> apply(grave, findings));
    }

    private static boolean apply(DeadlyPattern grave, Findings findings) {
        if (grave.guardedCount() > 1 || Digits.count(grave.guardianDigits()) > 1) {
            return GuardianRules.oneCell(grave, findings, "type-1") && GuardianRules.severalCells(grave, findings);
        }
        int cell = grave.guarded(0);
        int digit = Digits.first(grave.guardians(cell));
        return grave.step(findings)
                .place(cell, digit)
                .claim(Claim.holds(Candidate.of(cell, digit), grave.proof()))
                .report();
    }
}
