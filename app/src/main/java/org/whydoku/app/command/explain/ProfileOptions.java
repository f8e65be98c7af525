package org.whydoku.app.command.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.home.Settings;
import picocli.CommandLine.Option;

/** The options that choose techniques, as a mixin. */
public final class ProfileOptions {
    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "The techniques to use: singles, basics, default, no-uniqueness, all, se, or your own.")
    private @Nullable String name;

    @Option(names = "--only", split = ",", paramLabel = "ID", description = "Use exactly these techniques.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--without", split = ",", paramLabel = "ID", description = "Leave these techniques out.")
    private List<String> without = new ArrayList<>();

    /** Returns the chosen profile; an unknown name is an {@link IllegalArgumentException} for the user. */
    public Profile resolve(Context context, Techniques techniques) {
        if (name != null && !only.isEmpty()) {
            throw new UsageException("--profile and --only cannot be used together");
        }
        for (String id : without) {
            techniques.get(id);
        }
        return (only.isEmpty() ? chosen(context, techniques) : techniques.only(only)).without(without);
    }

    /** Refuses an unknown name, and warns of each technique of the user's own profile that is not loaded. */
    static Profile named(String name, Context context, Techniques techniques) {
        Settings settings = context.settings();
        Set<String> known = settings.profileNames(techniques);
        if (!known.contains(name)) {
            throw new UsageException(
                    "there is no profile '" + name + "'; the profiles are " + String.join(", ", known));
        }
        for (String id : settings.profiles().getOrDefault(name, List.of())) {
            if (techniques.find(id).isEmpty()) {
                context.warn("the profile '" + name + "' names the technique '" + id + "', which is not loaded");
            }
        }
        return settings.profile(name, techniques);
    }

    private Profile chosen(Context context, Techniques techniques) {
        if (name != null) {
            return named(name, context, techniques);
        }
        String usual = context.settings().defaultProfile();
        if (usual != null && context.settings().profileNames(techniques).contains(usual)) {
            return named(usual, context, techniques);
        }
        if (usual != null) {
            context.warn("the settings name the profile '" + usual + "', which is not there; using the default");
        }
        return techniques.profile(Techniques.DEFAULT_PROFILE);
    }
}
