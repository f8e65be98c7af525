package org.whydoku.plugins.exotic;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.links.Conflicts;

/** A ring of an odd number of cells, each seeing the next, cannot alternate two digits. So one of its guardians is true. */
@Extension
public final class BivalueOddagon implements Strategy {
    private static final int SHORTEST = 5;
    private static final int LONGEST = 9;
    private static final int MOST_GUARDED_CELLS = 3;

    @Override
    public Technique technique() {
        return Technique.builder("bivalue-oddagon", Level.VERY_HARD, 310)
                .rank(107)
                .budget(1_000_000)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        Set<Integer> pairs = new HashSet<>();
        for (int cell : Places.on(board).bivalue().toArray()) {
            if (pairs.add(board.candidates(cell)) && !new Rings(board, findings, board.candidates(cell)).search()) {
                return;
            }
        }
    }

    /** The rings of one pair. Each method returns whether to go on searching. */
    private static final class Rings {
        private final Board board;
        private final Findings findings;
        private final int pair;
        private final Peers peers;
        private final CellSet usable;
        private final int[] ring = new int[LONGEST];

        Rings(Board board, Findings findings, int pair) {
            this.board = board;
            this.findings = findings;
            this.pair = pair;
            peers = Peers.on(board);
            int[] digits = Bits.digits(pair);
            usable = new CellSet(board.geometry())
                    .setAnd(Places.on(board).of(digits[0]), Places.on(board).of(digits[1]));
        }

        boolean search() {
            for (int start : usable.toArray()) {
                if (board.candidates(start) == pair) {
                    ring[0] = start;
                    usable.remove(start);
                    if (!extend(1, 0, 0)) {
                        return false;
                    }
                }
            }
            return true;
        }

        /** Guardians conclude something only if they lie in one cell or are one digit. A ring with a shortcut is two rings. */
        private boolean extend(int length, int guardedCells, int guardianDigits) {
            for (int cell = usable.first(); cell >= 0; cell = usable.after(cell)) {
                int extra = board.candidates(cell) & ~pair;
                int guarded = guardedCells + (extra == 0 ? 0 : 1);
                boolean useful =
                        guarded <= 1 || (guarded <= MOST_GUARDED_CELLS && Digits.count(guardianDigits | extra) == 1);
                if (useful && peers.of(ring[length - 1]).has(cell) && !takesShortcut(cell, length)) {
                    ring[length] = cell;
                    boolean closes = length > 1 && peers.of(ring[0]).has(cell);
                    if (closes
                            ? !report(length + 1)
                            : length + 1 < LONGEST && !extend(length + 1, guarded, guardianDigits | extra)) {
                        return false;
                    }
                }
            }
            return findings.spend(usable.count());
        }

        private boolean takesShortcut(int cell, int length) {
            for (int index = 1; index < length - 1; index++) {
                if (ring[index] == cell || peers.of(ring[index]).has(cell)) {
                    return true;
                }
            }
            return false;
        }

        private boolean report(int length) {
            int[] cells = Arrays.copyOf(ring, length);
            int[] guardians = Conflicts.outside(board, cells, pair);
            if (length < SHORTEST || length % 2 == 0 || ring[1] > ring[length - 1] || guardians.length == 0) {
                return true;
            }
            StepBuilder step = findings.step().complexity(length + guardians.length);
            for (int cell : cells) {
                step.markCell("ring", cell).markCandidates("ring", cell, pair);
            }
            Conflicts.mark(step, "guardians", guardians);
            return step.variant(Conflicts.concludeOneOf(step, guardians, Conflicts.common(board, guardians)))
                    .claim(Claim.holds(
                            guardians,
                            Proof.cases(Arrays.stream(cells).map(Truth::ofCell).toArray())))
                    .report();
        }
    }
}
