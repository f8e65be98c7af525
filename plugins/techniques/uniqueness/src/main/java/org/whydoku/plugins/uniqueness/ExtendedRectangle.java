package org.whydoku.plugins.uniqueness;

import java.util.Arrays;
import org.pf4j.Extension;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.uniqueness.DeadlyPattern;

/**
 * Three or four rungs between two parallel lines, with only as many digits: each line then holds them all, and the two
 * cells of every rung could be swapped.
 */
@Extension
public final class ExtendedRectangle implements Strategy {
    private static final int FEWEST_RUNGS = 3;
    private static final int MOST_RUNGS = 4;

    @Override
    public Technique technique() {
        return Technique.builder("extended-rectangle", Level.VERY_HARD, 290)
                .rank(106)
                .assumesUniqueness()
                .budget(2_000_000)
                .build();
    }

    @Override
    public void find(Board board, Findings findings) {
        int size = board.geometry().size();
        for (int one = 0; one < 2 * size; one++) {
            for (int other = one + 1; other % size != 0; other++) {
                if (!new Ladder(board, findings, one, other).extend(0, 0, 0)) {
                    return;
                }
            }
        }
    }

    /** The rungs between two lines. Each method returns whether to go on searching. */
    private record Ladder(Board board, Findings findings, int one, int other) {
        /** Only the rung of a lone guarded cell can have many digits. */
        boolean extend(int rungs, int from, int wideRungs) {
            Geometry geometry = board.geometry();
            if (Integer.bitCount(rungs) >= FEWEST_RUNGS && !report(rungs)) {
                return false;
            }
            for (int rung = from; rung < geometry.size() && Integer.bitCount(rungs) < MOST_RUNGS; rung++) {
                int first = board.candidates(geometry.cellAt(one, rung));
                int second = board.candidates(geometry.cellAt(other, rung));
                int wide = wideRungs + (Digits.count(first | second) > MOST_RUNGS + 1 ? 1 : 0);
                if (Digits.count(first & second) > 1
                        && wide <= 1
                        && keepsBlocks(rungs | 1 << rung)
                        && !extend(rungs | 1 << rung, rung + 1, wide)) {
                    return false;
                }
            }
            return findings.spend(geometry.size() - from);
        }

        /** Either each rung lies in one block, or each line's cells do. */
        private boolean keepsBlocks(int rungs) {
            Geometry geometry = board.geometry();
            int first = Integer.numberOfTrailingZeros(rungs);
            boolean byRung = true;
            boolean byLine = true;
            for (int rung : Bits.indexes(rungs)) {
                int here = geometry.block(geometry.cellAt(one, rung));
                int there = geometry.block(geometry.cellAt(other, rung));
                byRung &= here == there;
                byLine &= here == geometry.block(geometry.cellAt(one, first))
                        && there == geometry.block(geometry.cellAt(other, first));
            }
            return byRung || byLine;
        }

        /** The guardians are all one digit, or all in one cell. */
        private boolean report(int rungs) {
            int[] cells = Conflicts.union(
                    Bits.cells(board.geometry(), one, rungs), Bits.cells(board.geometry(), other, rungs));
            int all = digitsBut(cells, -1);
            for (int digit : Bits.digits(Digits.count(all) == cells.length / 2 + 1 ? all : 0)) {
                if (!report(cells, all & ~Digits.of(digit))) {
                    return false;
                }
            }
            for (int cell : Digits.count(all) > cells.length / 2 + 1 ? cells : new int[0]) {
                int digits = digitsBut(cells, cell);
                if (Digits.count(digits) == cells.length / 2 && !report(cells, digits)) {
                    return false;
                }
            }
            return findings.spend(cells.length);
        }

        private boolean report(int[] cells, int digits) {
            int[] guardians = Conflicts.outside(board, cells, digits);
            int[] victims = Conflicts.common(board, guardians);
            if (victims.length == 0 || !isDeadly(cells, digits)) {
                return true;
            }
            Arrays.sort(cells);
            StepBuilder step = findings.step().markHouse("lines", one).markHouse("lines", other);
            for (int cell : cells) {
                step.markCell("pattern", cell).markCandidates("pattern", cell, digits);
            }
            Conflicts.mark(step, "guardian", guardians);
            return step.variant(Conflicts.concludeOneOf(step, guardians, victims))
                    .claim(Claim.holds(guardians, Proof.swap(cells, new int[0])))
                    .complexity(cells.length + guardians.length)
                    .report();
        }

        private int digitsBut(int[] cells, int skipped) {
            int digits = 0;
            for (int cell : cells) {
                digits |= cell == skipped ? 0 : board.candidates(cell);
            }
            return digits;
        }

        /** The swap must be allowed by the clues, and by every further house and peer that a variant adds. */
        private boolean isDeadly(int[] cells, int digits) {
            Geometry geometry = board.geometry();
            for (int cell : cells) {
                if ((digits & ~board.givenCandidates(cell)) != 0 || (digits & board.candidates(cell)) == 0) {
                    return false;
                }
                for (int house : geometry.housesOf(cell)) {
                    if (!geometry.house(house).isLine()
                            && !geometry.house(house).isBlock()) {
                        return false;
                    }
                }
                for (int peer : geometry.peers(cell)) {
                    if (geometry.commonHouse(cell, peer) < 0 && (DeadlyPattern.options(board, peer) & digits) != 0) {
                        return false;
                    }
                }
            }
            return true;
        }
    }
}
