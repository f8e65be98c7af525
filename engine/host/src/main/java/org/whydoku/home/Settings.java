package org.whydoku.home;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;

/**
 * What a user has chosen for good. Immutable; {@link SettingsStore} reads and changes it.
 *
 * @param disabledPlugins the ids of plugins that are not to be loaded
 * @param profiles the user's own profiles: for each name, technique ids in the order in which they are tried
 * @param defaultProfile the profile for commands that name none, or null for the built-in default
 * @param language one of {@link #LANGUAGES}
 * @param workbenchProfile the profile that the workbench uses, or null for that of the commands
 * @param choice the techniques as switched and moved in the workbench: the profile {@link #WORKBENCH}
 */
public record Settings(
        Set<String> disabledPlugins,
        Map<String, List<String>> profiles,
        @Nullable String defaultProfile,
        String language,
        @Nullable String workbenchProfile,
        @Nullable TechniqueChoice choice) {
    public static final List<String> LANGUAGES = List.of("en", "de");
    public static final String WORKBENCH = "workbench";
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

    public Settings(
            Set<String> disabledPlugins,
            Map<String, List<String>> profiles,
            @Nullable String defaultProfile,
            String language) {
        this(disabledPlugins, profiles, defaultProfile, language, null, null);
    }

    /** Returns the names of the built-in profiles, of those that plugins bring, and of the user's own. */
    public Set<String> profileNames(Techniques techniques) {
        Set<String> names = new LinkedHashSet<>(techniques.profileNames());
        names.addAll(profiles.keySet());
        if (choice != null) {
            names.add(WORKBENCH);
        }
        return names;
    }

    /** Returns the user's own profile of this name, or else the one that is built in or comes with a plugin. */
    public Profile profile(String name, Techniques techniques) {
        if (choice == null || !name.equals(WORKBENCH)) {
            return listed(name, techniques);
        }
        List<String> inBase = idsOf(base(choice, techniques).techniques());
        List<String> on = order(choice, techniques);
        on.removeIf(id -> !choice.switched().getOrDefault(id, inBase.contains(id)));
        return techniques.ordered(name, on);
    }

    /** Returns the name of the profile that commands use, where that exists. */
    public String commandProfile(Techniques techniques) {
        return existing(defaultProfile, Techniques.DEFAULT_PROFILE, techniques);
    }

    /** Returns the name of the profile that the workbench uses. */
    public String workbenchProfile(Techniques techniques) {
        return existing(workbenchProfile, commandProfile(techniques), techniques);
    }

    /** Returns every loaded technique, on or off, in the workbench's order. */
    public List<LoadedTechnique> workbenchOrder(Techniques techniques) {
        return techniques
                .ordered(WORKBENCH, order(choiceInUse(techniques), techniques))
                .techniques();
    }

    public Settings withPluginEnabled(String id, boolean enabled) {
        Set<String> disabled = new TreeSet<>(disabledPlugins);
        if (enabled) {
            disabled.remove(id);
        } else {
            disabled.add(id);
        }
        return new Settings(disabled, profiles, defaultProfile, language, workbenchProfile, choice);
    }

    public Settings withProfile(String name, List<String> techniqueIds) {
        Map<String, List<String>> changed = new TreeMap<>(profiles);
        changed.put(name, techniqueIds);
        return new Settings(disabledPlugins, changed, defaultProfile, language, workbenchProfile, choice);
    }

    public Settings withDefaultProfile(@Nullable String name) {
        return new Settings(disabledPlugins, profiles, name, language, workbenchProfile, choice);
    }

    public Settings withWorkbenchProfile(@Nullable String name) {
        return new Settings(disabledPlugins, profiles, defaultProfile, language, name, choice);
    }

    /** Makes this the profile {@link #WORKBENCH}, and has the workbench use it. */
    public Settings withChoice(TechniqueChoice other) {
        return new Settings(disabledPlugins, profiles, defaultProfile, language, WORKBENCH, other);
    }

    /** Switches a technique of the profile that the workbench uses. */
    public Settings withTechnique(String id, boolean on, Techniques techniques) {
        return sparingUnusedChoice(techniques)
                .withChoice(choiceInUse(techniques).switching(techniques.get(id).id(), on));
    }

    /** Moves a technique of the profile that the workbench uses to just before or after another. */
    public Settings withTechniqueMoved(String id, String anchor, boolean after, Techniques techniques) {
        TechniqueChoice used = choiceInUse(techniques);
        return sparingUnusedChoice(techniques)
                .withChoice(used.moving(
                        techniques.get(id).id(), techniques.get(anchor).id(), after, usualOrder(used, techniques)));
    }

    /** A change to another profile displaces the stored choice, so that gets a name of its own, which commands follow. */
    private Settings sparingUnusedChoice(Techniques techniques) {
        if (choice == null || workbenchProfile(techniques).equals(WORKBENCH)) {
            return this;
        }
        int number = 1;
        while (profileNames(techniques).contains(WORKBENCH + "-" + number)) {
            number++;
        }
        String name = WORKBENCH + "-" + number;
        return withProfile(name, idsOf(profile(WORKBENCH, techniques).techniques()))
                .withDefaultProfile(WORKBENCH.equals(defaultProfile) ? name : defaultProfile);
    }

    private TechniqueChoice choiceInUse(Techniques techniques) {
        String name = workbenchProfile(techniques);
        return choice != null && name.equals(WORKBENCH) ? choice : TechniqueChoice.unchanged(name);
    }

    private List<String> order(TechniqueChoice chosen, Techniques techniques) {
        return TechniqueChoice.merged(chosen.order(), usualOrder(chosen, techniques));
    }

    private List<String> usualOrder(TechniqueChoice chosen, Techniques techniques) {
        return TechniqueChoice.merged(idsOf(base(chosen, techniques).techniques()), idsOf(techniques.all()));
    }

    private Profile base(TechniqueChoice chosen, Techniques techniques) {
        boolean exists =
                profiles.containsKey(chosen.base()) || techniques.profileNames().contains(chosen.base());
        return listed(exists ? chosen.base() : Techniques.DEFAULT_PROFILE, techniques);
    }

    private Profile listed(String name, Techniques techniques) {
        List<String> own = profiles.get(name);
        return own == null ? techniques.profile(name) : techniques.ordered(name, own);
    }

    private String existing(@Nullable String name, String otherwise, Techniques techniques) {
        return name != null && profileNames(techniques).contains(name) ? name : otherwise;
    }

    private static List<String> idsOf(List<LoadedTechnique> techniques) {
        return techniques.stream().map(LoadedTechnique::id).toList();
    }
}
