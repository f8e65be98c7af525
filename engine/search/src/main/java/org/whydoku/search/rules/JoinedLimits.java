package org.whydoku.search.rules;

import java.util.ArrayList;
import java.util.List;
import org.whydoku.api.grid.Geometry;

/**
 * Adds up limits that compete for the same digits. Two arrows in one box cannot both have 1 and 2, so together they
 * leave less room than each seems to.
 */
final class JoinedLimits {
    private static final int MAX_PARTNERS = 3;
    private static final int MAX_TRIED = 100;

    private final List<Limit> tight = new ArrayList<>();
    private final List<Limit> found = new ArrayList<>();
    private final int mostRoom;

    private JoinedLimits(int size) {
        mostRoom = 3 * size;
    }

    /** Cages alone do better with their combinations, so they only join the limits of other totals. */
    static List<Limit> of(Geometry geometry, List<Total> given) {
        JoinedLimits search = new JoinedLimits(geometry.size());
        List<Total> cages = new ArrayList<>();
        for (Total total : given) {
            if (total.isCage(geometry)) {
                cages.add(total);
            } else if (total.length() > 2) {
                search.keepIfTight(total, geometry);
            }
        }
        int seeds = search.tight.size();
        for (int cage = 0; seeds > 0 && cage < cages.size(); cage++) {
            search.keepIfTight(cages.get(cage), geometry);
        }
        for (int seed = 0; seed < seeds; seed++) {
            search.grow(search.tight.get(seed));
        }
        return search.found;
    }

    private void keepIfTight(Total total, Geometry geometry) {
        if (total.length() <= 2 * geometry.size() && tight.size() < MAX_TRIED) {
            for (Limit limit : Limit.of(total, geometry)) {
                if (limit.room() <= mostRoom) {
                    tight.add(limit);
                }
            }
        }
    }

    /** Adds partners one by one, each time the one that leaves the least room. */
    private void grow(Limit seed) {
        List<Limit> partners = new ArrayList<>(tight);
        partners.remove(seed);
        Limit joined = seed;
        for (int round = 0; round < MAX_PARTNERS; round++) {
            int best = -1;
            int leastRoom = mostRoom + 1;
            for (int index = 0; index < partners.size(); index++) {
                Limit partner = partners.get(index);
                int apart = joined.room() + partner.room();
                int room = joined.competesWith(partner) ? joined.plus(partner).room() : apart;
                if (room < apart && room < leastRoom) {
                    best = index;
                    leastRoom = room;
                }
            }
            if (best < 0) {
                return;
            }
            joined = joined.plus(partners.remove(best));
            if (found.stream().noneMatch(joined::isSameAs)) {
                found.add(joined);
            }
        }
    }
}
