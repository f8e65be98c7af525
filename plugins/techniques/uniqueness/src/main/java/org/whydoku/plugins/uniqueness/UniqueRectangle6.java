package org.whydoku.plugins.uniqueness;

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/** Two opposite corners have guardians, and one of the rectangle's digits makes an X-Wing on the four corners. */
@Extension
public final class UniqueRectangle6 extends RectangleStrategy {
    public UniqueRectangle6() {
        super("unique-rectangle-6", 155);
    }

    @Override
    boolean apply(DeadlyPattern rectangle, Findings findings) {
        if (rectangle.guardedCount() != 2 || isGuardedOnOneSide(rectangle)) {
            return true;
        }
        for (int rest = rectangle.pair(rectangle.cell(0)); rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            if (!report(rectangle, digit, 1, findings) || !report(rectangle, digit, 2, findings)) {
                return false;
            }
        }
        return true;
    }

    /** Corners 1 and 2 are the guarded ones. {@code along} is 1 for the rows, and 2 for the columns. */
    private static boolean report(DeadlyPattern rectangle, int digit, int along, Findings findings) {
        Board board = rectangle.board();
        int first = rectangle.cell(1);
        int second = rectangle.cell(2);
        int firstLine = GuardianRules.strongLink(board, first, rectangle.cell(1 ^ along), digit);
        int secondLine = GuardianRules.strongLink(board, second, rectangle.cell(2 ^ along), digit);
        if (firstLine < 0 || secondLine < 0) {
            return true;
        }
        int other = Digits.first(rectangle.pair(first) & ~Digits.of(digit));
        StepBuilder step =
                rectangle.step(findings).houseTruth("link", firstLine, digit).houseTruth("link", secondLine, digit);
        GuardianRules.eliminateOther(step, rectangle, first, other, GuardianRules.forced(second, secondLine, digit));
        GuardianRules.eliminateOther(step, rectangle, second, other, GuardianRules.forced(first, firstLine, digit));
        return step.digits("rest", Digits.of(other)).report();
    }
}
