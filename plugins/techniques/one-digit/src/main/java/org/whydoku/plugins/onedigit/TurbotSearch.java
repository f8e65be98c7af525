package org.whydoku.plugins.onedigit;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.CellSet;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.fish.OneDigitTargets;

/** Finds every {@link Turbot} that removes something. */
final class TurbotSearch {
    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private final List<Turbot> found = new ArrayList<>();

    // The ends of link n are at 2n and 2n + 1, so the other end of any end is at end ^ 1.
    private final int[] ends;
    private final int[] houses;

    private TurbotSearch(Board board) {
        this.board = board;
        geometry = board.geometry();
        peers = Peers.on(board);
        ends = new int[2 * geometry.houseCount()];
        houses = new int[geometry.houseCount()];
    }

    /** Returns those of one shape, in a list that the next search reuses. */
    static List<Turbot> find(Board board, Findings findings, Turbot.Shape shape) {
        TurbotSearch search = board.shared(TurbotSearch.class, TurbotSearch::new);
        search.found.clear();
        for (int digit : Bits.digits(OneDigitTargets.on(board).digits())) {
            int links = search.readLinks(digit);
            if (!findings.spend(2L * links * links)) {
                break;
            }
            search.pairLinks(digit, links, shape);
        }
        return search.found;
    }

    /** Reports each as a step of its own, and returns whether to go on searching. */
    static boolean report(List<Turbot> turbots, Findings findings) {
        for (int index = 0; index < turbots.size(); index++) {
            if (!turbots.get(index).describe(findings.step()).report()) {
                return false;
            }
        }
        return true;
    }

    private int readLinks(int digit) {
        int count = 0;
        for (int house = 0; house < houses.length; house++) {
            int positions = board.positions(house, digit);
            if (Integer.bitCount(positions) == 2) {
                ends[2 * count] = geometry.cellAt(house, Integer.numberOfTrailingZeros(positions));
                ends[2 * count + 1] = geometry.cellAt(house, 31 - Integer.numberOfLeadingZeros(positions));
                houses[count] = house;
                count += repeatsEarlierLink(count) ? 0 : 1;
            }
        }
        return count;
    }

    private boolean repeatsEarlierLink(int link) {
        for (int earlier = 0; earlier < link; earlier++) {
            if (ends[2 * earlier] == ends[2 * link] && ends[2 * earlier + 1] == ends[2 * link + 1]) {
                return true;
            }
        }
        return false;
    }

    private void pairLinks(int digit, int links, Turbot.Shape shape) {
        CellSet places = Places.on(board).of(digit);
        for (int first = 0; first < 2 * links; first++) {
            for (int second = (first | 1) + 1; second < 2 * links; second++) {
                int firstTip = ends[first ^ 1];
                int secondTip = ends[second ^ 1];
                if (geometry.sees(ends[first], ends[second])
                        && firstTip != secondTip
                        && firstTip != ends[second]
                        && secondTip != ends[first]
                        && places.intersects(peers.of(firstTip), peers.of(secondTip))
                        && shape(first, second) == shape) {
                    CellSet targets = new CellSet(geometry).setAnd(peers.of(firstTip), peers.of(secondTip));
                    found.add(new Turbot(digit, link(first), link(second), targets.and(places)));
                }
            }
        }
    }

    private Turbot.Link link(int base) {
        return new Turbot.Link(houses[base / 2], ends[base], ends[base ^ 1]);
    }

    private Turbot.Shape shape(int first, int second) {
        House firstHouse = geometry.house(houses[first / 2]);
        House secondHouse = geometry.house(houses[second / 2]);
        if (!firstHouse.isLine() || !secondHouse.isLine()) {
            return Turbot.Shape.OTHER;
        }
        if (!firstHouse.kind().equals(secondHouse.kind())) {
            return inLine(ends[first], ends[second]) && !inBlock(ends[first], ends[second])
                    ? Turbot.Shape.OTHER
                    : Turbot.Shape.KITE;
        }
        if (!inLine(ends[first], ends[second])) {
            return Turbot.Shape.OTHER;
        }
        return inLine(ends[first ^ 1], ends[second ^ 1]) ? Turbot.Shape.X_WING : Turbot.Shape.SKYSCRAPER;
    }

    private boolean inLine(int first, int second) {
        return geometry.row(first) == geometry.row(second) || geometry.column(first) == geometry.column(second);
    }

    private boolean inBlock(int first, int second) {
        return geometry.block(first) >= 0 && geometry.block(first) == geometry.block(second);
    }
}
