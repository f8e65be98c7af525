package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.whydoku.api.strategy.Findings;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Shortener;
import org.whydoku.toolkit.net.Suspects;

/** Collects refutations, and picks those that give the most progress for the least reading. */
final class Shortlist {
    private static final int FINALISTS = 5;
    private static final int FINALISTS_OF_ALL = 40;
    private static final int SHORTENING_EFFORT = 20_000;

    // Well within what the checker will follow.
    private static final int MOST_LINES = 500_000;
    private static final int MOST_DEPTH = 60;

    private record Entry(Refutation refutation, double worth) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return Double.compare(refutation.size() / worth, other.refutation.size() / other.worth);
        }
    }

    private final Net net;
    private final List<Entry> entries = new ArrayList<>();

    Shortlist(Net net) {
        this.net = net;
    }

    void add(Refutation refutation) {
        if (refutation.size() <= MOST_LINES && refutation.depth() <= MOST_DEPTH) {
            entries.add(entry(refutation));
        }
    }

    int size() {
        return entries.size();
    }

    /** Drops the refutations that have no lemma, if any has one. */
    void preferNested() {
        if (entries.stream().anyMatch(entry -> entry.refutation.depth() > 1)) {
            entries.removeIf(entry -> entry.refutation.depth() == 1);
        }
    }

    /** Returns all refutations or only the best, as wanted, the best first. The best few are made shorter. */
    List<Refutation> pick(Findings findings) {
        Collections.sort(entries);
        boolean all = findings.wantsAll();
        int finalists = Math.min(all ? FINALISTS_OF_ALL : FINALISTS, entries.size());
        for (int index = 0; index < finalists && findings.spend(net.takeWork()); index++) {
            entries.set(index, entry(Shortener.shorten(net, entries.get(index).refutation, SHORTENING_EFFORT)));
        }
        Collections.sort(entries);
        List<Refutation> picked = new ArrayList<>();
        for (Entry entry : all ? entries : entries.subList(0, Math.min(1, entries.size()))) {
            picked.add(entry.refutation);
        }
        return picked;
    }

    private Entry entry(Refutation refutation) {
        return new Entry(refutation, Suspects.worth(net, Suspects.refutedBy(net, refutation)));
    }
}
