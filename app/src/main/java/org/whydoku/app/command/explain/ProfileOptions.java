package org.whydoku.app.command.explain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.home.Settings;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;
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

    /** Returns the user's own profile of this name, or else the one that is built in or comes with a plugin. */
    static Profile named(String name, Context context, Techniques techniques) {
        List<String> own = context.settings().profiles().get(name);
        if (own != null) {
            for (String id : own) {
                if (techniques.find(id).isEmpty()) {
                    context.warn("the profile '" + name + "' names the technique '" + id + "', which is not loaded");
                }
            }
            return techniques.ordered(name, own);
        }
        List<String> known = names(context.settings(), techniques);
        if (!known.contains(name)) {
            throw new UsageException(
                    "there is no profile '" + name + "'; the profiles are " + String.join(", ", known));
        }
        return techniques.profile(name);
    }

    private Profile chosen(Context context, Techniques techniques) {
        if (name != null) {
            return named(name, context, techniques);
        }
        String usual = context.settings().defaultProfile();
        if (usual != null && names(context.settings(), techniques).contains(usual)) {
            return named(usual, context, techniques);
        }
        if (usual != null) {
            context.warn("the settings name the profile '" + usual + "', which is not there; using the default");
        }
        return techniques.profile(Techniques.DEFAULT_PROFILE);
    }

    private static List<String> names(Settings settings, Techniques techniques) {
        List<String> names = new ArrayList<>(techniques.profileNames());
        names.addAll(settings.profiles().keySet());
        return names;
    }
}
