package org.whydoku.toolkit.links;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.strategy.Board;
import org.whydoku.api.strategy.StepBuilder;
import org.whydoku.toolkit.als.AlmostLockedSet;

/**
 * An alternating inference chain and what it concludes. Each strong link is weakly linked to the next, so the start or
 * the end is true. If these two conflict, the chain is a loop, and could be cut at any weak link. Immutable.
 */
public final class Chain {
    private final List<StrongLink> links;
    private final boolean loop;
    private final List<List<StrongLink>> readings = new ArrayList<>();
    private int[] eliminations = {};

    /** Works out what the links conclude on this board. */
    public Chain(Board board, List<StrongLink> path) {
        links = List.copyOf(endingAtTarget(board, closedInSet(path)));
        loop = Conflicts.between(board.geometry(), first().from, last().to);
        read(board, links);
        for (int cut = 1; loop && cut < links.size(); cut++) {
            read(board, startingAt(cut));
        }
        for (int index = 0; loop && index < links.size(); index++) {
            if (links.get(index).truthCount() > 1) {
                readLockedDigits(board, startingAt(index));
            }
        }
    }

    /** Returns the strong links in order. */
    public List<StrongLink> links() {
        return links;
    }

    /** Returns the first strong link. */
    public StrongLink first() {
        return links.get(0);
    }

    /** Returns the last strong link. */
    public StrongLink last() {
        return links.get(links.size() - 1);
    }

    /** Returns the number of strong links. */
    public int length() {
        return links.size();
    }

    /** Returns whether the ends conflict. */
    public boolean isLoop() {
        return loop;
    }

    /** Returns whether the chain ends at the very candidates that it starts from. */
    public boolean returnsToStart() {
        return Arrays.equals(first().from, last().to);
    }

    /** Returns whether the chain starts and ends at one candidate, which is therefore true. */
    public boolean places() {
        return returnsToStart() && first().from.length == 1;
    }

    /** Returns whether a link {@link StrongLink#isGrouped}. */
    public boolean hasGroup() {
        for (StrongLink link : links) {
            if (link.isGrouped()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a link lies in an almost locked set of more than one cell. */
    public boolean hasLargeSet() {
        return truthCount() > length();
    }

    /** Returns how many cells and houses the chain rests on. */
    public int truthCount() {
        return truthCount(links);
    }

    static int truthCount(List<StrongLink> links) {
        int count = 0;
        for (StrongLink link : links) {
            count += link.truthCount();
        }
        return count;
    }

    /** Returns a copy of the {@link Candidate}s that the chain removes, those that a placement implies included. */
    public int[] eliminations() {
        return eliminations.clone();
    }

    /** Adds the conclusions, their proof and the complexity to a step. */
    public StepBuilder conclude(StepBuilder step) {
        if (places()) {
            step.place(Candidate.cell(first().from[0]), first().fromDigit());
        } else {
            Conflicts.eliminate(step, eliminations);
        }
        for (List<StrongLink> reading : readings) {
            List<Claim> claims = new ArrayList<>();
            for (StrongLink link : reading) {
                claims.add(link.claim());
            }
            step.claim(Claim.holds(ends(reading), Proof.chain(claims)));
        }
        return step.complexity(truthCount());
    }

    /** Returns the number of {@link #eliminations}. */
    public int eliminationCount() {
        return eliminations.length;
    }

    /** Keeps one way to read the links if it removes something new. The first is always kept: it shows the chain. */
    private void read(Board board, List<StrongLink> reading) {
        int[] all = Conflicts.union(eliminations, Conflicts.common(board, ends(reading)));
        if (all.length > eliminations.length || readings.isEmpty()) {
            readings.add(reading);
            eliminations = all;
        }
    }

    /** A set in a loop lacks one of its two linking digits, so it holds each other digit. */
    private void readLockedDigits(Board board, List<StrongLink> fromSet) {
        StrongLink link = fromSet.get(0);
        AlmostLockedSet set = link.set();
        for (int locked : set.parts()) {
            if (locked != link.fromPart() && locked != link.toPart()) {
                List<StrongLink> reading = new ArrayList<>(fromSet);
                reading.set(0, StrongLink.inSet(set, locked, link.toPart()));
                reading.add(StrongLink.inSet(set, link.fromPart(), locked));
                read(board, reading);
            }
        }
    }

    private List<StrongLink> startingAt(int index) {
        List<StrongLink> turned = new ArrayList<>(links.subList(index, links.size()));
        turned.addAll(links.subList(0, index));
        return turned;
    }

    private static int[] ends(List<StrongLink> reading) {
        return Conflicts.union(reading.get(0).from, reading.get(reading.size() - 1).to);
    }

    /** Ends of different digits remove the one's digit from the other's cell. If just one cell loses, it comes last. */
    private static List<StrongLink> endingAtTarget(Board board, List<StrongLink> path) {
        int[] start = path.get(0).from;
        int[] end = path.get(path.size() - 1).to;
        if (Candidate.digit(start[0]) == Candidate.digit(end[0]) || losesDigitOf(board, end, start)) {
            return path;
        }
        List<StrongLink> reversed = new ArrayList<>();
        for (int index = path.size() - 1; index >= 0; index--) {
            reversed.add(path.get(index).reversed());
        }
        return reversed;
    }

    private static boolean losesDigitOf(Board board, int[] end, int[] otherEnd) {
        int cell = Candidate.cell(end[0]);
        int digit = Candidate.digit(otherEnd[0]);
        return end.length == 1
                && board.has(cell, digit)
                && Conflicts.between(board.geometry(), new int[] {Candidate.of(cell, digit)}, otherEnd);
    }

    /** A path that leaves a set by one digit and comes back to it by another is a loop through that set. */
    private static List<StrongLink> closedInSet(List<StrongLink> path) {
        StrongLink out = path.get(0);
        StrongLink back = path.get(path.size() - 1);
        if (path.size() < 3
                || !out.isInSet()
                || !back.isInSet()
                || !out.set().equals(back.set())
                || out.fromPart() != back.toPart()
                || out.toPart() == back.fromPart()) {
            return path;
        }
        List<StrongLink> closed = new ArrayList<>(path.subList(0, path.size() - 1));
        closed.set(0, StrongLink.inSet(out.set(), back.fromPart(), out.toPart()));
        return closed;
    }
}
