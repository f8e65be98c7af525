package org.whydoku.plugins.fish;

import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.fish.Fish;
import org.whydoku.toolkit.fish.FishSearch;
import org.whydoku.toolkit.fish.FishShape;
import org.whydoku.toolkit.fish.FishVisitor;
import org.whydoku.toolkit.fish.OneDigitTargets;

/**
 * Picks Franken or mutant fish. Thousands of them can remove the same candidate, so it goes up by size and reports a fish
 * only if it removes something new.
 */
final class ComplexFishSearch implements FishVisitor {
    private final Board board;
    private final CellSet[] unexplained;
    private final CellSet gain;
    private final Fish best;
    private int bestGain;

    private ComplexFishSearch(Board board) {
        this.board = board;
        unexplained = CellSet.array(board.geometry(), board.geometry().size() + 1);
        gain = new CellSet(board.geometry());
        best = new Fish(board);
    }

    static void find(Board board, Findings findings, FishShape shape, int maxSize) {
        board.shared(ComplexFishSearch.class, ComplexFishSearch::new).search(findings, shape, maxSize);
    }

    @Override
    public boolean visit(Fish fish) {
        int count = gain.setAnd(fish.targets(), unexplained[fish.digit()]).count();
        if (count > bestGain || (count == bestGain && count > 0 && oddities(fish) < oddities(best))) {
            bestGain = count;
            best.copy(fish);
        }
        return true;
    }

    private void search(Findings findings, FishShape shape, int maxSize) {
        OneDigitTargets targets = OneDigitTargets.on(board);
        for (int digit = 1; digit < unexplained.length; digit++) {
            unexplained[digit].set(targets.of(digit));
        }
        boolean reported = false;
        for (int size = 2; size <= maxSize && (!reported || findings.wantsAll()); size++) {
            for (int digit = 1; digit < unexplained.length; digit++) {
                CellSet cells = targets.of(digit);
                for (int cell = cells.first(); cell >= 0 && !unexplained[digit].isEmpty(); cell = cells.after(cell)) {
                    bestGain = 0;
                    boolean goOn = FishSearch.on(board).removing(cell, digit, shape, size, findings, this);
                    reported |= bestGain > 0;
                    if ((bestGain > 0 && !reportBest(findings)) || !goOn) {
                        return;
                    }
                }
            }
        }
    }

    private boolean reportBest(Findings findings) {
        unexplained[best.digit()].andNot(best.targets());
        StepBuilder step = best.step(findings).complexity(100 * best.size() + oddities(best));
        for (int cell : best.endoFins().toArray()) {
            step.markCell("endo", cell);
        }
        for (int cell : gain.setAnd(best.targets(), best.body()).toArray()) {
            step.markCell("eaten", cell);
        }
        String fins = !best.endoFins().isEmpty() ? "endo" : !best.fins().isEmpty() ? "finned" : "";
        if (best.isCannibal()) {
            step.variant(fins.isEmpty() ? "cannibal" : fins + "-cannibal");
        } else {
            step.variant(fins.isEmpty() ? "plain" : fins);
        }
        return step.report();
    }

    private static int oddities(Fish fish) {
        return fish.fins().count() + 2 * fish.endoFins().count() + (fish.isCannibal() ? 2 : 0);
    }
}
