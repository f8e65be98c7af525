package org.whydoku.plugins.forcing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.whydoku.toolkit.net.Net;
import org.whydoku.toolkit.net.Refutation;
import org.whydoku.toolkit.net.Shortener;
import org.whydoku.toolkit.net.Suspects;

/** Collects refutations, and picks those that give the most progress for the least reading. */
final class Shortlist {
    private static final int FINALISTS = 5;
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

    /** Returns all refutations or only the best, each made as short as it will go, the best first. */
    List<Refutation> pick(boolean all) {
        Collections.sort(entries);
        List<Entry> finalists = new ArrayList<>();
        for (Entry entry : all ? entries : entries.subList(0, Math.min(FINALISTS, entries.size()))) {
            finalists.add(entry(Shortener.shorten(net, entry.refutation, SHORTENING_EFFORT)));
        }
        Collections.sort(finalists);
        List<Refutation> picked = new ArrayList<>();
        for (Entry entry : finalists) {
            if (all || picked.isEmpty()) {
                picked.add(entry.refutation);
            }
        }
        return picked;
    }

    private Entry entry(Refutation refutation) {
        return new Entry(refutation, Suspects.worth(net, Suspects.against(net, refutation.denials())));
    }
}
