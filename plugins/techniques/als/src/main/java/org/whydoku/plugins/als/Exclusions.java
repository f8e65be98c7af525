package org.whydoku.plugins.als;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.links.Implications;
import org.whydoku.toolkit.links.LinkGraph;
import org.whydoku.toolkit.links.Links;
import org.whydoku.toolkit.links.StrongLink;

/**
 * Which candidates of different cells cannot both be true: they are one digit in peers, or between them they take two
 * digits from an almost locked set. A candidate's list of <em>entries</em>, each a cell with the digits excluded there,
 * is made when first asked for.
 */
final class Exclusions {
    private static final int UNKNOWN = -1;
    private static final int COPY_WORK = 30;

    private final Board board;
    private final Geometry geometry;
    private final Implications implications;
    private final int[] firstEntries;
    private final int[] endEntries;
    private final int[] excluded;
    private int[] cells = new int[1024];
    private int[] digits = new int[1024];
    private int count;
    private long work;

    Exclusions(Board board) {
        this.board = board;
        geometry = board.geometry();
        implications = LinkGraph.on(board, Links.SETS).implications();
        firstEntries = new int[Candidate.limit(geometry)];
        endEntries = new int[firstEntries.length];
        excluded = new int[geometry.cellCount()];
    }

    /** Forgets every list, and returns the graph that new ones come from. */
    LinkGraph restart() {
        Arrays.fill(firstEntries, UNKNOWN);
        count = 0;
        work = 0;
        return LinkGraph.on(board, Links.SETS);
    }

    /** Returns the work done since the last call, in budget units. */
    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    int firstEntry(int candidate) {
        if (firstEntries[candidate] == UNKNOWN) {
            list(candidate);
        }
        work += 1 + (endEntries[candidate] - firstEntries[candidate]) / 4;
        return firstEntries[candidate];
    }

    /** Returns where a list ends, once {@link #firstEntry} has made it. */
    int endEntry(int candidate) {
        return endEntries[candidate];
    }

    int cell(int entry) {
        return cells[entry];
    }

    int digits(int entry) {
        return digits[entry];
    }

    /** Returns the digits that a candidate excludes in one cell. */
    int digitsAt(int candidate, int cell) {
        int first = firstEntry(candidate);
        int entry = Arrays.binarySearch(cells, first, endEntries[candidate], cell);
        return entry < 0 ? 0 : digits[entry];
    }

    /** Returns the smallest set that keeps two candidates apart, read from the first; null if they conflict outright. */
    @Nullable
    StrongLink reason(int candidate, int other) {
        if (Candidate.digit(candidate) == Candidate.digit(other)
                && geometry.sees(Candidate.cell(candidate), Candidate.cell(other))) {
            return null;
        }
        follow(candidate);
        work += COPY_WORK;
        return implications.linkTo(implications.opponentOf(other));
    }

    private void follow(int candidate) {
        implications.assume(candidate);
        implications.followStrongLinks();
        work += implications.work();
    }

    private void list(int candidate) {
        int origin = Candidate.cell(candidate);
        int digit = Digits.of(Candidate.digit(candidate));
        follow(candidate);
        implications.addFalseCandidates(excluded);
        for (int index = 0; index < geometry.peerCount(origin); index++) {
            excluded[geometry.peer(origin, index)] |= digit & board.candidates(geometry.peer(origin, index));
        }
        if (count + excluded.length > cells.length) {
            cells = Arrays.copyOf(cells, 2 * (count + excluded.length));
            digits = Arrays.copyOf(digits, cells.length);
        }
        firstEntries[candidate] = count;
        excluded[origin] = 0;
        for (int cell = 0; cell < excluded.length; cell++) {
            if (excluded[cell] != 0) {
                cells[count] = cell;
                digits[count++] = excluded[cell];
                excluded[cell] = 0;
            }
        }
        endEntries[candidate] = count;
        work += excluded.length / 4;
    }
}
