package org.whydoku.home;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.whydoku.engine.technique.Techniques;

/**
 * What a user has changed in a profile. It names only the changes, so a technique that is installed later is on or off
 * as the profile has it, and stands among those that are as hard. Immutable.
 *
 * @param base the profile that was changed
 * @param switched whether a technique is on, where the user has said so
 * @param order the techniques, on or off, as the user has ordered them; empty if they were never moved
 */
public record TechniqueChoice(String base, Map<String, Boolean> switched, List<String> order) {
    public TechniqueChoice {
        switched = Collections.unmodifiableMap(new TreeMap<>(switched));
        order = List.copyOf(order);
    }

    static TechniqueChoice unchanged(String base) {
        return new TechniqueChoice(base, Map.of(), List.of());
    }

    /** Returns the choice in which, of the known techniques, exactly these are on, in this order. */
    public static TechniqueChoice exactly(List<String> on, Collection<String> known) {
        Map<String, Boolean> switched = new HashMap<>();
        known.forEach(id -> switched.put(id, false));
        on.forEach(id -> switched.put(id, true));
        return new TechniqueChoice(Techniques.DEFAULT_PROFILE, switched, on);
    }

    public TechniqueChoice switching(String id, boolean on) {
        Map<String, Boolean> changed = new HashMap<>(switched);
        changed.put(id, on);
        return new TechniqueChoice(base, changed, order);
    }

    /** Puts a technique just before or after another. {@code usual} is the order of the base. */
    TechniqueChoice moving(String id, String anchor, boolean after, List<String> usual) {
        List<String> moved = merged(order, usual);
        if (!id.equals(anchor)) {
            moved.remove(id);
            moved.add(moved.indexOf(anchor) + (after ? 1 : 0), id);
        }
        return new TechniqueChoice(base, switched, moved);
    }

    /** Returns the listed ids, with each of the usual ones that they lack behind as many as usually come before it. */
    static List<String> merged(List<String> listed, List<String> usual) {
        List<String> all = new ArrayList<>(new LinkedHashSet<>(listed));
        for (int rank = 0; rank < usual.size(); rank++) {
            if (!all.contains(usual.get(rank))) {
                int place = 0;
                for (int passed = 0; passed < rank; place++) {
                    passed += usual.contains(all.get(place)) ? 1 : 0;
                }
                all.add(place, usual.get(rank));
            }
        }
        return all;
    }
}
