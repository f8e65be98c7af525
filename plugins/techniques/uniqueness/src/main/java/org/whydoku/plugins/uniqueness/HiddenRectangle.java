package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** One digit is confined to the rectangle on both sides of the corner that faces a corner without guardians. */
@Extension
public final class HiddenRectangle extends RectangleStrategy {
    public HiddenRectangle() {
        super("hidden-rectangle", 160);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        if (rectangle.guardedCount() < 2) {
            return true;
        }
        for (int corner = 0; corner < rectangle.size(); corner++) {
            if (rectangle.guardians(rectangle.cell(corner ^ 3)) == 0) {
                for (int rest = rectangle.pair(rectangle.cell(0)); rest != 0; rest &= rest - 1) {
                    if (!report(rectangle, corner, Digits.first(rest), findings)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean report(DeadlyPattern rectangle, int corner, int digit, Findings findings) {
        int cell = rectangle.cell(corner);
        int inRow = rectangle.cell(corner ^ 1);
        int inColumn = rectangle.cell(corner ^ 2);
        int row = GuardianRules.strongLink(rectangle.board(), cell, inRow, digit);
        int column = GuardianRules.strongLink(rectangle.board(), cell, inColumn, digit);
        if (row < 0 || column < 0) {
            return true;
        }
        StepBuilder step = rectangle
                .step(findings)
                .houseTruth("link", row, digit)
                .houseTruth("link", column, digit)
                .markCell("link", inRow)
                .markCell("link", inColumn)
                .markCell("opposite", rectangle.cell(corner ^ 3));
        Claim alongRow = GuardianRules.forced(inRow, row, digit);
        Claim alongColumn = GuardianRules.forced(inColumn, column, digit);
        GuardianRules.eliminateOther(step, rectangle, cell, digit, alongRow, alongColumn);
        return step.report();
    }
}
