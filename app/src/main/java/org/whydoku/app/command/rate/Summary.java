package org.whydoku.app.command.rate;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.whydoku.api.rating.Rating;

/** Counts ratings and techniques, in memory that does not grow with the list. */
final class Summary {
    private static final long FINE_END = 210;

    /** In how many puzzles a technique was needed, and for how many steps in all. */
    record Use(long puzzles, long steps) {
        Use plus(Use more) {
            return new Use(puzzles + more.puzzles, steps + more.steps);
        }
    }

    /** The number of puzzles in each bin, by the bin's lowest value in tenths. */
    final SortedMap<Long, Long> bins = new TreeMap<>();

    final Map<String, Use> uses = new HashMap<>();

    void add(Rating rating) {
        long tenths = (long) Math.floor(rating.value() * 10 + 1e-6);
        bins.merge(binOf(tenths), 1L, Long::sum);
        rating.uses().forEach((technique, steps) -> uses.merge(technique, new Use(1, steps), Use::plus));
    }

    long puzzles() {
        return bins.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the first value, in tenths, that is beyond a bin. */
    static long endOf(long bin) {
        long width = widthAt(bin);
        return Math.floorDiv(bin, width) * width + width;
    }

    private static long binOf(long tenths) {
        long bin = tenths - Math.floorMod(tenths, widthAt(tenths));
        return tenths < FINE_END ? bin : Math.max(bin, FINE_END);
    }

    /** Bins are 0.1 wide to the end of the SE scale, then 100, and from 2,000 on 1,000. */
    private static long widthAt(long tenths) {
        return tenths < FINE_END ? 1 : tenths < 20_000 ? 1000 : 10_000;
    }
}
