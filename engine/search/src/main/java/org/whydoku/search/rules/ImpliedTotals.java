package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.whydoku.api.grid.Geometry;

/**
 * The rule of 45: takes the constraints' totals from those of some houses, and keeps what is short. Learning would need
 * a nogood for each way to fill the cages to find the same.
 */
final class ImpliedTotals {
    private static final int MAX_LENGTH = 8;
    private static final int MAX_COUNT = 80;
    private static final int MAX_SHORTENINGS = 4;

    private final Geometry geometry;
    private final List<Total> given;
    private final Set<Total> found = new LinkedHashSet<>();
    private final int[] weights;
    private int sum;

    private ImpliedTotals(Geometry geometry, List<Total> given) {
        this.geometry = geometry;
        this.given = given;
        weights = new int[geometry.cellCount()];
    }

    /** Returns new totals that follow from the given ones, the shortest first. */
    static List<Total> of(Geometry geometry, List<Total> given) {
        if (given.isEmpty()) {
            return List.of();
        }
        ImpliedTotals search = new ImpliedTotals(geometry, given);
        for (int[] houses : HouseSets.of(geometry)) {
            search.derive(houses);
        }
        for (Total known : given) {
            search.found.remove(known);
        }
        List<Total> totals = new ArrayList<>(search.found);
        totals.sort(Comparator.comparingInt(total -> total.isCage(geometry) ? 0 : total.length()));
        return totals.subList(0, Math.min(MAX_COUNT, totals.size()));
    }

    /**
     * Returns what is left of each given total once the others and the houses that it mostly overlaps are taken away, as
     * when two arrows share their tail.
     */
    static List<Total> remainders(Geometry geometry, List<Total> given) {
        ImpliedTotals search = new ImpliedTotals(geometry, given);
        List<Total> known = new ArrayList<>(given);
        for (int house = 0; !given.isEmpty() && house < geometry.houseCount(); house++) {
            known.add(Total.ofHouse(house, geometry));
        }
        for (Total total : given) {
            if (!total.isCage(geometry)) {
                search.shorten(total, known);
            }
        }
        return search.found.stream().filter(total -> !known.contains(total)).toList();
    }

    private void shorten(Total total, List<Total> known) {
        Arrays.fill(weights, 0);
        sum = 0;
        subtract(total, -1);
        for (int round = 0; round < MAX_SHORTENINGS; round++) {
            Total best = total;
            int bestGain = 0;
            for (Total other : known) {
                int gain = other.equals(total) ? 0 : Math.max(gain(other, 1), gain(other, -1));
                best = gain > bestGain ? other : best;
                bestGain = Math.max(gain, bestGain);
            }
            if (bestGain == 0) {
                return;
            }
            subtract(best, gain(best, 1) == bestGain ? 1 : -1);
            found.add(Total.of(weights, sum));
        }
    }

    private void derive(int[] houses) {
        int size = geometry.size();
        Arrays.fill(weights, 0);
        sum = houses.length * size * (size + 1) / 2;
        for (int house : houses) {
            for (int index = 0; index < size; index++) {
                weights[geometry.cellAt(house, index)]++;
            }
        }
        // First the innies, then what is shortest with innies and outies, then the outies.
        for (int stage = 0; stage < 3; stage++) {
            boolean changed = false;
            for (Total total : given) {
                int least = stage == 0 ? total.length() : stage == 1 ? 1 : 1 - total.length();
                if (gain(total, 1) >= least) {
                    subtract(total, 1);
                    changed = true;
                } else if (stage < 2 && gain(total, -1) >= least) {
                    subtract(total, -1);
                    changed = true;
                }
            }
            if (changed) {
                keepIfShort();
            }
        }
    }

    /** Returns how many terms fewer there would be. */
    private int gain(Total total, int times) {
        int gain = 0;
        for (int index = 0; index < total.length(); index++) {
            int weight = weights[total.cells()[index]];
            gain += Math.abs(weight) - Math.abs(weight - times * total.weights()[index]);
        }
        return gain;
    }

    private void subtract(Total total, int times) {
        for (int index = 0; index < total.length(); index++) {
            weights[total.cells()[index]] -= times * total.weights()[index];
        }
        sum -= times * total.sum();
    }

    private void keepIfShort() {
        int terms = 0;
        for (int weight : weights) {
            terms += Math.abs(weight);
        }
        if (terms < Math.max(MAX_LENGTH + 1, geometry.size()) && (terms > 0 || sum != 0)) {
            Total total = Total.of(weights, sum);
            if (terms <= MAX_LENGTH || total.isCage(geometry)) {
                found.add(total);
            }
        }
    }
}
