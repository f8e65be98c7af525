package org.whydoku.plugins.fish;

import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.fish.Fish;
import org.whydoku.toolkit.fish.FishSearch;
import org.whydoku.toolkit.fish.FishShape;
import org.whydoku.toolkit.fish.FishVisitor;
import org.whydoku.toolkit.fish.OneDigitTargets;

/** A fish of rows against columns. Each subclass is one size of one kind. */
abstract class LineFish implements Strategy {
    enum Kind {
        PLAIN,
        FINNED,
        /** Finned, with a base line that would have fewer than two places without its fins. */
        SASHIMI
    }

    private final int size;
    private final Kind kind;

    LineFish(int size, Kind kind) {
        this.size = size;
        this.kind = kind;
    }

    @Override
    public final void find(Board board, Findings findings) {
        FishVisitor visitor = fish -> fish.targets().isEmpty()
                || kindOf(fish) != kind
                || fish.step(findings).report();
        for (int rest = OneDigitTargets.on(board).digits(); rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            if (!searchDigit(board, digit, findings, visitor)) {
                return;
            }
        }
    }

    private boolean searchDigit(Board board, int digit, Findings findings, FishVisitor visitor) {
        FishSearch search = FishSearch.on(board);
        if (kind == Kind.PLAIN) {
            return search.basic(digit, size, findings, visitor);
        }
        CellSet targets = OneDigitTargets.on(board).of(digit);
        for (int cell = targets.first(); cell >= 0; cell = targets.after(cell)) {
            if (!search.removing(cell, digit, FishShape.BASIC, size, findings, visitor)) {
                return false;
            }
        }
        return true;
    }

    private static Kind kindOf(Fish fish) {
        if (fish.fins().isEmpty()) {
            return Kind.PLAIN;
        }
        return fish.isSashimi() ? Kind.SASHIMI : Kind.FINNED;
    }
}
