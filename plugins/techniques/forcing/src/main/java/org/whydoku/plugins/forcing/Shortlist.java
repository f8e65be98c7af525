package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.toolkit.net.Progress;
import org.whydoku.toolkit.net.Prover;
import org.whydoku.toolkit.net.Refutation;

/** Collects refutations, and picks those that give the most progress for the least reading. */
final class Shortlist {
    /** Up to this many moves, the effort is the length. Beyond, it rises so steeply that little progress makes up for it. */
    private static final int READABLE = 30;

    private static final double STRAIN_BEYOND = 6;

    /** A first proof may yet be shortened, and may remove more than its own candidate. */
    private static final double ALLOWANCE = 1.25;

    // Well within what the checker will follow.
    private static final int MOST_LINES = 500_000;
    private static final int MOST_DEPTH = 60;

    private record Entry(Refutation refutation, double price) {}

    private final Progress progress;
    private final boolean wantsAll;
    private final List<Entry> entries = new ArrayList<>();
    private double lowestPrice = Double.POSITIVE_INFINITY;

    private boolean readable;

    Shortlist(Progress progress, boolean wantsAll) {
        this.progress = progress;
        this.wantsAll = wantsAll;
    }

    void add(Refutation refutation) {
        if (refutation.size() <= MOST_LINES && refutation.depth() <= MOST_DEPTH) {
            double price = effort(refutation.size()) / progress.of(refutation.victims());
            entries.add(new Entry(refutation, price));
            if (price < lowestPrice) {
                lowestPrice = price;
                readable = refutation.size() <= READABLE;
            }
        }
    }

    int size() {
        return entries.size();
    }

    /** Returns whether the best so far is short enough to read in one go. */
    boolean isReadable() {
        return readable;
    }

    /** Returns the size from which a refutation of this worth has no chance of being picked. */
    int bound(double worth) {
        if (wantsAll || entries.isEmpty()) {
            return Prover.ANY_SIZE;
        }
        double effort = lowestPrice * worth;
        double size = effort <= READABLE ? effort : READABLE * StrictMath.pow(effort / READABLE, 1 / STRAIN_BEYOND);
        return (int) Math.min(Prover.ANY_SIZE, size * ALLOWANCE + 1);
    }

    /** Drops the refutations that have no lemma, if any has one. */
    void preferNested() {
        if (entries.stream().anyMatch(entry -> entry.refutation.depth() > 1)) {
            entries.removeIf(entry -> entry.refutation.depth() == 1);
        }
    }

    /** Returns all refutations or only the best, as wanted, the best first. */
    List<Refutation> pick() {
        return entries.stream()
                .sorted(Comparator.comparingDouble(Entry::price))
                .limit(wantsAll ? entries.size() : 1)
                .map(Entry::refutation)
                .toList();
    }

    private static double effort(int size) {
        return size <= READABLE ? size : READABLE * StrictMath.pow((double) size / READABLE, STRAIN_BEYOND);
    }
}
