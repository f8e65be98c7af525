package org.whydoku.plugins.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.Bits;
import org.whydoku.toolkit.Peers;
import org.whydoku.toolkit.Places;
import org.whydoku.toolkit.als.AlmostLockedSet;
import org.whydoku.toolkit.links.Chain;
import org.whydoku.toolkit.links.ChainSearch;
import org.whydoku.toolkit.links.Conflicts;
import org.whydoku.toolkit.links.StrongLink;

/** The chains of three strong links that conclude something, sorted by shape once for all the wings that name them. */
final class ThreeLinkChains {
    /** What players call a chain, by which of its links lie in a cell and which in a house. */
    enum Shape {
        /** A cell, then a house for each of its two digits; or any ring with one cell. */
        M,
        /** A cell between two houses. */
        S,
        /** Three houses, with more than one digit. */
        L,
        /** The other mixtures that begin with a cell. */
        H
    }

    /** A strong link between two candidates, read in one direction. The house is {@link #IN_CELL} for a cell's. */
    private record Link(int from, int to, int house) {
        boolean isInCell() {
            return house == IN_CELL;
        }
    }

    private static final int IN_CELL = -1;

    private final Board board;
    private final Geometry geometry;
    private final Peers peers;
    private Places places;
    private final Map<Shape, List<Link[]>> paths = new EnumMap<>(Shape.class);
    private long revision = Long.MIN_VALUE;
    private long work;

    private ThreeLinkChains(Board board) {
        this.board = board;
        geometry = board.geometry();
        peers = Peers.on(board);
        places = Places.on(board);
    }

    /** Returns the chains of one shape, best first. */
    static List<Chain> of(Shape shape, Board board, Findings findings) {
        ThreeLinkChains all = board.shared(ThreeLinkChains.class, ThreeLinkChains::new);
        if (all.revision != board.revision()) {
            all.read();
        }
        List<Chain> chains = new ArrayList<>();
        findings.spend(all.work);
        for (Link[] path : all.paths.getOrDefault(shape, List.of())) {
            chains.add(new Chain(board, List.of(all.copy(path[0]), all.copy(path[1]), all.copy(path[2]))));
        }
        return ChainSearch.ranked(chains, true);
    }

    private void read() {
        paths.clear();
        places = Places.on(board);
        List<Link> links = links();
        int[][] followers = followers(links);
        work = 4L * links.size();
        for (int middle = 0; middle < links.size(); middle++) {
            // Links come in pairs, one for each direction, so what follows the twin leads up to this one.
            for (int back : followers[middle ^ 1]) {
                for (int last : followers[middle]) {
                    work++;
                    if (concludes(links.get(back ^ 1), links.get(middle), links.get(last))) {
                        add(links.get(back ^ 1), links.get(middle), links.get(last));
                    }
                }
            }
        }
        revision = board.revision();
    }

    /** Returns, for each link, those that start at a candidate which its end rules out. */
    private int[][] followers(List<Link> links) {
        int words = links.size() / Long.SIZE + 1;
        long[] byDigit = new long[(geometry.size() + 1) * words];
        long[] byCell = new long[geometry.cellCount() * words];
        for (int index = 0; index < links.size(); index++) {
            byDigit[Candidate.digit(links.get(index).from) * words + index / Long.SIZE] |= 1L << index;
            byCell[Candidate.cell(links.get(index).from) * words + index / Long.SIZE] |= 1L << index;
        }
        int[][] followers = new int[links.size()][];
        int[] next = new int[links.size()];
        for (int index = 0; index < followers.length; index++) {
            Link link = links.get(index);
            int count = 0;
            for (int word = 0; word < words; word++) {
                long rest = byDigit[Candidate.digit(link.to) * words + word]
                        ^ byCell[Candidate.cell(link.to) * words + word];
                for (; rest != 0; rest &= rest - 1) {
                    next[count] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                    Link other = links.get(next[count]);
                    count += other.from != link.from
                                    && other.to != link.to
                                    && Conflicts.conflict(geometry, link.to, other.from)
                            ? 1
                            : 0;
                }
            }
            followers[index] = Arrays.copyOf(next, count);
        }
        return followers;
    }

    private List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (int cell : places.bivalue().toArray()) {
            int[] digits = Bits.digits(board.candidates(cell));
            addBothWays(links, Candidate.of(cell, digits[0]), Candidate.of(cell, digits[1]), IN_CELL);
        }
        for (int house = 0; house < geometry.houseCount(); house++) {
            for (int digit : Bits.digits(board.missing(house))) {
                if (Integer.bitCount(board.positions(house, digit)) == 2) {
                    int[] cells = Bits.cells(geometry, house, board.positions(house, digit));
                    addBothWays(links, Candidate.of(cells[0], digit), Candidate.of(cells[1], digit), house);
                }
            }
        }
        return links;
    }

    private static void addBothWays(List<Link> links, int one, int other, int house) {
        links.add(new Link(one, other, house));
        links.add(new Link(other, one, house));
    }

    /** A ring also makes its two inner weak links strong. A chain that ends in a cell is read from its other end. */
    private boolean concludes(Link first, Link middle, Link last) {
        if (last.isInCell() || first.from == last.to) {
            return false;
        }
        return haveCommonRival(first.from, last.to)
                || (Conflicts.conflict(geometry, first.from, last.to)
                        && (haveCommonRival(first.to, middle.from) || haveCommonRival(middle.to, last.from)));
    }

    private boolean haveCommonRival(int one, int other) {
        int here = Candidate.cell(one);
        int there = Candidate.cell(other);
        if (here == there) {
            return Digits.count(board.candidates(here)) > 2;
        }
        if (Candidate.digit(one) != Candidate.digit(other)) {
            return geometry.sees(here, there)
                    && (board.has(here, Candidate.digit(other)) || board.has(there, Candidate.digit(one)));
        }
        return places.of(Candidate.digit(one)).intersects(peers.of(here), peers.of(there));
    }

    private void add(Link first, Link middle, Link last) {
        Shape shape = shape(first, middle, last);
        boolean retraces = first.from == last.from || first.to == last.to || first.to == last.from;
        if (shape != null && !retraces) {
            paths.computeIfAbsent(shape, unused -> new ArrayList<>()).add(new Link[] {first, middle, last});
        }
    }

    /** Returns null for what has another name, such as an XY-Wing, a W-Wing or an X-Chain, or is read from its other end. */
    private @Nullable Shape shape(Link first, Link middle, Link last) {
        int digits = 0;
        for (Link link : List.of(first, middle, last)) {
            digits |= Digits.of(Candidate.digit(link.from)) | Digits.of(Candidate.digit(link.to));
        }
        boolean ring = Conflicts.conflict(geometry, first.from, last.to);
        if (Digits.count(digits) == 1) {
            return null;
        }
        if (!first.isInCell()) {
            return !middle.isInCell() ? Shape.L : ring ? null : Shape.S;
        }
        boolean comesBack = !middle.isInCell()
                && Candidate.digit(first.to) == Candidate.digit(middle.from)
                && Candidate.digit(first.from) == Candidate.digit(last.to);
        return comesBack ? Shape.M : Shape.H;
    }

    private StrongLink copy(Link link) {
        if (!link.isInCell()) {
            return StrongLink.inHouse(link.house, new int[] {link.from}, new int[] {link.to});
        }
        int cell = Candidate.cell(link.from);
        AlmostLockedSet set = new AlmostLockedSet(board, geometry.row(cell), 1 << geometry.column(cell));
        return StrongLink.inSet(set, Candidate.digit(link.from), Candidate.digit(link.to));
    }
}
