package {{package}};

import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/** An example to replace: two cells that see each other and have the same two candidates. Its words are in messages.properties. */
@Extension
public final class {{class}} implements Strategy {
    @Override
    public Technique technique() {
        // Rank 0 puts it before the bundled techniques of its level, which would find the same steps.
        return Technique.builder("{{id}}", Level.MEDIUM, 60).rank(0).build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Geometry grid = board.geometry();
        for (int first = 0; first < grid.cellCount(); first++) {
            int digits = board.candidates(first);
            if (Digits.count(digits) != 2) {
                continue;
            }
            for (int second : grid.peers(first)) {
                if (second > first && board.candidates(second) == digits && !report(grid, findings, first, second, digits)) {
                    return;
                }
            }
        }
    }

    /** The cited cells are at once the proof, the picture and the sentence's {pair.cells}. Returns whether to go on. */
    private static boolean report(Geometry grid, Findings findings, int first, int second, int digits) {
        StepBuilder step = findings.step().cellTruth("pair", first).cellTruth("pair", second);
        for (int target : grid.peers(first)) {
            if (target != second && grid.sees(target, second)) {
                step.eliminateAll(target, digits);
            }
        }
        return step.report();
    }
}
