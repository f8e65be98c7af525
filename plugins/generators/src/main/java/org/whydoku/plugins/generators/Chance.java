package org.whydoku.plugins.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Random orders and picks. */
final class Chance {
    private Chance() {}

    static <T> List<T> shuffled(List<T> items, RandomGenerator random) {
        List<T> copy = new ArrayList<>(items);
        for (int last = 1; last < copy.size(); last++) {
            copy.set(last, copy.set(random.nextInt(last + 1), copy.get(last)));
        }
        return copy;
    }

    static <T> T pick(List<T> items, RandomGenerator random) {
        return items.get(random.nextInt(items.size()));
    }
}
