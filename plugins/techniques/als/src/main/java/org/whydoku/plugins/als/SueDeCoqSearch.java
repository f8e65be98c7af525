package org.whydoku.plugins.als;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;

/**
 * Searches every crossing of two houses for a {@link SueDeCoq}. The core is two or more cells of the crossing with at
 * least two digits to spare. In the extended forms, companions bring digits of their own, a cell for each, and may be
 * cells of the crossing that the core leaves out.
 */
final class SueDeCoqSearch {
    private static final int MAX_CORE_CELLS = 5;

    private final Board board;
    private final Geometry geometry;
    private final List<Crossing> crossings = new ArrayList<>();
    private final Companions first;
    private final Companions second;
    private List<Pattern> found = new ArrayList<>();

    /** Two houses, and the positions in the first that they share. */
    private record Crossing(int firstHouse, int secondHouse, int positions) {}

    SueDeCoqSearch(Board board) {
        this.board = board;
        geometry = board.geometry();
        first = new Companions(board);
        second = new Companions(board);
        Peers peers = Peers.on(board);
        CellSet shared = new CellSet(geometry);
        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int other = house + 1; other < geometry.houseCount(); other++) {
                int positions = 0;
                for (int cell :
                        shared.setAnd(peers.house(house), peers.house(other)).toArray()) {
                    positions |= 1 << geometry.indexIn(house, cell);
                }
                if (Integer.bitCount(positions) > 1) {
                    crossings.add(new Crossing(house, other, positions));
                }
            }
        }
    }

    List<Pattern> find(Findings findings) {
        found = new ArrayList<>();
        for (Crossing crossing : crossings) {
            first.read(crossing.firstHouse());
            int open = crossing.positions() & first.empty();
            if (Integer.bitCount(open) > 1) {
                second.read(crossing.secondHouse());
                if (!extendCore(open, 0, 0, findings)) {
                    break;
                }
            }
        }
        return found;
    }

    private boolean extendCore(int open, int chosen, int chosenDigits, Findings findings) {
        for (int rest = open; rest != 0; rest &= rest - 1) {
            int core = chosen | Integer.lowestOneBit(rest);
            int digits = chosenDigits | first.digitsAt(Integer.numberOfTrailingZeros(rest));
            int size = Integer.bitCount(core);
            if (size > 1 && !findings.spend(Digits.count(digits) < size + 2 ? 1 : pairCompanions(core, digits))) {
                return false;
            }
            if (size < MAX_CORE_CELLS && !extendCore(rest & (rest - 1), core, digits, findings)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the work done. */
    private long pairCompanions(int core, int coreDigits) {
        long work = first.list(core, coreDigits);
        if (first.count() == 0) {
            return work;
        }
        work += second.list(translate(core, first, second), coreDigits);
        int spare = Digits.count(coreDigits) - Integer.bitCount(core);
        for (int one = 0; one < first.count(); one++) {
            for (int other = 0; other < second.count(); other++) {
                if ((first.digits(one) & second.digits(other) & coreDigits) == 0
                        && first.share(one) + second.share(other) == spare) {
                    work += consider(core, coreDigits, one, other);
                }
            }
        }
        return work + (long) first.count() * second.count() / 4;
    }

    private int consider(int core, int coreDigits, int one, int other) {
        int secondInFirst = translate(second.positions(other), second, first);
        if ((secondInFirst & first.positions(one)) != 0) {
            return 1;
        }
        int usedInFirst = core | first.positions(one) | secondInFirst;
        int usedInSecond = second.positions(other) | translate(core | first.positions(one), first, second);
        int coreOnly = coreDigits & ~first.digits(one) & ~second.digits(other);
        if (!hasTargets(first.house(), first.digits(one) | coreOnly, usedInFirst)
                && !hasTargets(second.house(), second.digits(other) | coreOnly, usedInSecond)) {
            return geometry.size();
        }
        found.add(new Found(
                board,
                core,
                coreOnly,
                new Side("first", first.house(), first.positions(one), first.digits(one), usedInFirst),
                new Side("second", second.house(), second.positions(other), second.digits(other), usedInSecond)));
        return 10 * geometry.size();
    }

    private boolean hasTargets(int house, int digits, int used) {
        int places = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            places |= board.positions(house, Digits.first(rest));
        }
        return (places & ~used) != 0;
    }

    /** Returns those of one house's positions that lie in the other, as positions there. */
    private int translate(int positions, Companions from, Companions to) {
        int translated = 0;
        for (int rest = positions; rest != 0; rest &= rest - 1) {
            int index =
                    geometry.indexIn(to.house(), geometry.cellAt(from.house(), Integer.numberOfTrailingZeros(rest)));
            translated |= index < 0 ? 0 : 1 << index;
        }
        return translated;
    }

    /** One house's companions and their digits; {@code used} is all of the pattern's positions in it. */
    private record Side(String role, int house, int companions, int digits, int used) {}

    /** {@code core} is in positions of the first house; {@code coreOnly} is the digits that no companion has. */
    private record Found(Board board, int core, int coreOnly, Side first, Side second) implements Pattern {
        @Override
        public int complexity() {
            return Integer.bitCount(core)
                    + Integer.bitCount(first.companions())
                    + Integer.bitCount(second.companions());
        }

        @Override
        public void describe(StepBuilder step) {
            citeCells(step, "core", first.house(), core);
            describe(step, first);
            describe(step, second);
            for (int digit : Digits.toArray(coreOnly)) {
                step.houseLink("rest", first.house(), digit);
            }
            step.number("size", complexity());
            if (coreOnly != 0) {
                step.variant("rest");
            }
        }

        private void describe(StepBuilder step, Side side) {
            citeCells(step, side.role(), side.house(), side.companions());
            for (int digit : Digits.toArray(side.digits())) {
                step.houseLink(side.role(), side.house(), digit);
            }
            for (int index = 0; index < board.geometry().size(); index++) {
                if ((side.used() & 1 << index) == 0) {
                    step.eliminateAll(board.geometry().cellAt(side.house(), index), side.digits() | coreOnly);
                }
            }
        }

        private void citeCells(StepBuilder step, String role, int house, int positions) {
            for (int rest = positions; rest != 0; rest &= rest - 1) {
                step.cellTruth(role, board.geometry().cellAt(house, Integer.numberOfTrailingZeros(rest)));
            }
        }
    }
}
