package org.whydoku.engine.technique;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.trace.Source;

/**
 * The loaded techniques, easiest first, and the profiles made of them. Immutable. A name that is not known is refused
 * with an {@link IllegalArgumentException} whose message is for the user.
 */
public final class Techniques {
    public static final String DEFAULT_PROFILE = "default";

    private static final List<String> BUILT_IN = List.of("singles", "basics", DEFAULT_PROFILE, "no-uniqueness", "all");

    private final Map<String, LoadedTechnique> byId = new LinkedHashMap<>();

    public Techniques(Catalogue catalogue) {
        List<LoadedTechnique> loaded = new ArrayList<>();
        for (Offer<Strategy> offer : catalogue.offers(Strategy.class)) {
            loaded.add(LoadedTechnique.of(offer));
        }
        loaded.sort(new TrialOrder());
        for (LoadedTechnique technique : loaded) {
            if (Source.eventNamed(technique.id()).isEmpty()) {
                byId.putIfAbsent(technique.id(), technique);
            }
        }
    }

    /** Returns every technique: easiest first, then those in profiles of their own. */
    public List<LoadedTechnique> all() {
        return List.copyOf(byId.values());
    }

    public Optional<LoadedTechnique> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public LoadedTechnique get(String id) {
        LoadedTechnique technique = byId.get(id);
        if (technique == null) {
            throw new IllegalArgumentException("there is no technique '" + id + "'; `whydoku techniques` lists them");
        }
        return technique;
    }

    /** Returns the names that {@link #profile} takes: the built-in ones, then those that plugins bring. */
    public Set<String> profileNames() {
        Set<String> names = new LinkedHashSet<>(BUILT_IN);
        for (LoadedTechnique loaded : byId.values()) {
            loaded.technique().profile().ifPresent(names::add);
        }
        return names;
    }

    public Profile profile(String name) {
        List<LoadedTechnique> members = new ArrayList<>();
        for (LoadedTechnique loaded : byId.values()) {
            if (belongs(loaded.technique(), name)) {
                members.add(loaded);
            }
        }
        if (members.isEmpty() && !BUILT_IN.contains(name)) {
            throw new IllegalArgumentException(
                    "there is no profile '" + name + "'; the profiles are " + String.join(", ", profileNames()));
        }
        if (!BUILT_IN.contains(name)) {
            keepBundled(members);
        }
        return new Profile(name, members);
    }

    /** Makes a profile of exactly these techniques, easiest first. */
    public Profile only(Collection<String> ids) {
        List<LoadedTechnique> members = new ArrayList<>();
        for (String id : new LinkedHashSet<>(ids)) {
            members.add(get(id));
        }
        members.sort(new TrialOrder());
        return new Profile("only " + String.join(",", ids), members);
    }

    /** Makes a user's profile, in the user's order. Ids that are not loaded are skipped: their plugin may be off. */
    public Profile ordered(String name, List<String> ids) {
        List<LoadedTechnique> members = new ArrayList<>();
        for (String id : new LinkedHashSet<>(ids)) {
            find(id).ifPresent(members::add);
        }
        return new Profile(name, members);
    }

    /** A bundled plugin's own profile is the path behind its scale, which no installed plugin may change. */
    private static void keepBundled(List<LoadedTechnique> members) {
        if (members.stream().anyMatch(member -> member.offer().origin().trusted())) {
            members.removeIf(member -> !member.offer().origin().trusted());
        }
    }

    private static boolean belongs(Technique technique, String profile) {
        if (technique.profile().isPresent()) {
            return technique.profile().get().equals(profile) && !BUILT_IN.contains(profile);
        }
        return switch (profile) {
            case "singles" -> technique.isOnByDefault() && technique.level() == Level.EASY;
            case "basics" -> technique.isOnByDefault() && technique.level().compareTo(Level.MEDIUM) <= 0;
            case DEFAULT_PROFILE -> technique.isOnByDefault();
            case "no-uniqueness" -> technique.isOnByDefault() && !technique.assumesUniqueness();
            default -> profile.equals("all");
        };
    }

    private static final class TrialOrder implements Comparator<LoadedTechnique> {
        @Override
        public int compare(LoadedTechnique first, LoadedTechnique second) {
            Technique one = first.technique();
            Technique other = second.technique();
            int order = one.profile().orElse("").compareTo(other.profile().orElse(""));
            if (order == 0 && one.profile().isEmpty()) {
                order = one.level().compareTo(other.level());
            }
            if (order == 0) {
                order = Integer.compare(one.rank(), other.rank());
            }
            return order == 0 ? one.id().compareTo(other.id()) : order;
        }
    }
}
