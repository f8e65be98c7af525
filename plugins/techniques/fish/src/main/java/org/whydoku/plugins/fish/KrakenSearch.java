package org.whydoku.plugins.fish;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.fish.Fish;
import org.whydoku.toolkit.fish.FishSearch;
import org.whydoku.toolkit.fish.FishVisitor;
import org.whydoku.toolkit.fish.TemplateSearch;
import org.whydoku.toolkit.fish.TemplateSpace;

/** Follows the chains from a candidate one link at a time, until the places that they rule out starve a fish. */
final class KrakenSearch {
    private static final int MAX_SIZE = 4;
    private static final int TEMPLATE_CHOICES = 200;

    private final Board board;
    private final Consequences consequences;
    private final TemplateSearch templates;
    private final TemplateSpace space;
    private int target;
    private @Nullable Kraken best;

    KrakenSearch(Board board) {
        this.board = board;
        consequences = new Consequences(board);
        templates = new TemplateSearch(board.geometry());
        space = new TemplateSpace(board.geometry());
    }

    /** Reports the simplest kraken that removes the candidate, and returns whether to go on searching. */
    boolean refute(int candidate, Findings findings) {
        target = candidate;
        best = null;
        consequences.assume(target);
        while (consequences.grow()) {
            int digits = consequences.changedDigits();
            if (!searchDigits(digits, findings)) {
                return false;
            }
            Kraken found = best;
            if (found != null) {
                return found.report(findings);
            }
        }
        return findings.spend(consequences.work());
    }

    private boolean searchDigits(int digits, Findings findings) {
        FishVisitor visitor = fish -> consider(fish, findings);
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            CellSet ruledOut = consequences.ruledOut(digit);
            int largest = hasTemplate(digit, ruledOut) ? 0 : MAX_SIZE;
            if (!findings.spend((templates.choices() + 1L) * board.geometry().size())) {
                return false;
            }
            for (int size = 2; size <= largest; size++) {
                if (!FishSearch.on(board).starvedBy(ruledOut, digit, size, findings, visitor)) {
                    return false;
                }
            }
        }
        return findings.spend(board.geometry().cellCount());
    }

    private boolean hasTemplate(int digit, CellSet ruledOut) {
        space.read(board, digit);
        for (int cell = ruledOut.first(); cell >= 0; cell = ruledOut.after(cell)) {
            space.remove(cell);
        }
        templates.forget();
        return templates.any(space, TEMPLATE_CHOICES) == TemplateSearch.Outcome.FOUND;
    }

    private boolean consider(Fish fish, Findings findings) {
        Kraken kraken = new Kraken(board, target, fish, consequences);
        if (kraken.isProper() && (best == null || kraken.complexity() < best.complexity())) {
            best = kraken;
        }
        return findings.spend(board.geometry().cellCount());
    }
}
