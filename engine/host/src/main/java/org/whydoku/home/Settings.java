package org.whydoku.home;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;

/**
 * What a user has chosen for good. Immutable; {@link SettingsStore} reads and changes it.
 *
 * @param disabledPlugins the ids of plugins that are not to be loaded
 * @param profiles the user's own profiles: for each name, technique ids in the order in which they are tried
 * @param defaultProfile the profile for commands that name none, or null for the built-in default
 * @param language one of {@link #LANGUAGES}
 */
public record Settings(
        Set<String> disabledPlugins,
        Map<String, List<String>> profiles,
        @Nullable String defaultProfile,
        String language) {

    public static final List<String> LANGUAGES = List.of("en", "de");
    public static final Settings DEFAULTS = new Settings(Set.of(), Map.of(), null, "en");

    public Settings {
        if (!LANGUAGES.contains(language)) {
            throw new IllegalArgumentException(
                    "the language '" + language + "' is not one of " + String.join(", ", LANGUAGES));
        }
        disabledPlugins = Collections.unmodifiableSet(new TreeSet<>(disabledPlugins));
        Map<String, List<String>> copy = new TreeMap<>();
        for (Map.Entry<String, List<String>> profile : profiles.entrySet()) {
            copy.put(profile.getKey(), List.copyOf(profile.getValue()));
        }
        profiles = Collections.unmodifiableMap(copy);
    }

    /** Returns the names of the built-in profiles, of those that plugins bring, and of the user's own. */
    public Set<String> profileNames(Techniques techniques) {
        Set<String> names = new LinkedHashSet<>(techniques.profileNames());
        names.addAll(profiles.keySet());
        return names;
    }

    /** Returns the user's own profile of this name, or else the one that is built in or comes with a plugin. */
    public Profile profile(String name, Techniques techniques) {
        List<String> own = profiles.get(name);
        return own == null ? techniques.profile(name) : techniques.ordered(name, own);
    }

    public Settings withPluginEnabled(String id, boolean enabled) {
        Set<String> disabled = new TreeSet<>(disabledPlugins);
        if (enabled) {
            disabled.remove(id);
        } else {
            disabled.add(id);
        }
        return new Settings(disabled, profiles, defaultProfile, language);
    }

    public Settings withProfile(String name, List<String> techniqueIds) {
        Map<String, List<String>> changed = new TreeMap<>(profiles);
        changed.put(name, techniqueIds);
        return new Settings(disabledPlugins, changed, defaultProfile, language);
    }

    public Settings withDefaultProfile(@Nullable String name) {
        return new Settings(disabledPlugins, profiles, name, language);
    }
}
