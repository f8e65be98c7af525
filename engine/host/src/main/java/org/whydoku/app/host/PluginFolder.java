package org.whydoku.app.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultVersionManager;
import org.pf4j.PluginDescriptor;
import org.whydoku.home.AtomicFiles;
import org.whydoku.home.FileErrors;
import org.whydoku.home.Home;
import org.whydoku.home.HomeLock;
import org.whydoku.home.Installation;

/**
 * Changes which plugins a user has installed. A refusal is an {@link IllegalArgumentException} with a message for the
 * user, and leaves everything as it was.
 */
public final class PluginFolder {
    /** What an install added, and the version that it replaced, if any. */
    public record Installed(
            PluginInfo plugin, Path file, @Nullable String replacedVersion) {}

    private final Home home;
    private final Installation installation;

    public PluginFolder(Home home, Installation installation) {
        this.home = home;
        this.installation = installation;
    }

    /** Copies a jar in, if it loads beside the other plugins that are enabled. */
    public Installed install(Path jar, Set<String> disabled, boolean mayDowngrade) throws IOException {
        byte[] content = read(jar);
        String id = idOf(jar);
        Path file = home.plugins().resolve(id + ".jar");
        try {
            return HomeLock.holding(home, () -> {
                List<Path> earlier = jarsOf(id, home.plugins());
                PluginInfo plugin = tryOut(jar, earlier, disabled);
                if (Files.exists(file) && !earlier.contains(file)) {
                    throw refusal(jar, file + " holds another plugin", "rename or remove that file");
                }
                String replaced = earlier.isEmpty() ? null : versionOf(earlier.get(0));
                if (replaced != null && !mayDowngrade && isOlder(plugin.version(), replaced)) {
                    throw refusal(
                            jar,
                            "it is version " + plugin.version() + ", and " + replaced + " is installed",
                            "add --force to go back to it");
                }
                Files.createDirectories(home.plugins());
                AtomicFiles.write(file, content);
                earlier.remove(file);
                delete(earlier);
                return new Installed(plugin, file, replaced);
            });
        } catch (IOException e) {
            throw FileErrors.cannot("install into", home.plugins(), e);
        }
    }

    /** Deletes the installed jars of a plugin, without running any of its code. */
    public void remove(String id) throws IOException {
        if (jarsOf(id, home.plugins()).isEmpty()) {
            requireKnown(id);
            throw new IllegalArgumentException("the plugin '" + id + "' is bundled, and cannot be removed; `whydoku"
                    + " plugins disable " + id + "` switches it off");
        }
        try {
            HomeLock.holding(home, () -> delete(jarsOf(id, home.plugins())));
        } catch (IOException e) {
            throw FileErrors.cannot("remove a jar from", home.plugins(), e);
        }
    }

    /** Refuses an id that no bundled or installed jar has. */
    public void requireKnown(String id) throws IOException {
        if (!isBundled(id) && jarsOf(id, home.plugins()).isEmpty()) {
            throw new IllegalArgumentException("there is no plugin '" + id + "'; `whydoku plugins list` names them");
        }
    }

    public boolean isBundled(String id) throws IOException {
        return !jarsOf(id, installation.plugins()).isEmpty();
    }

    private PluginInfo tryOut(Path jar, List<Path> earlier, Set<String> disabled) throws IOException {
        List<Path> installed = Host.jarsIn(home.plugins());
        installed.removeAll(earlier);
        installed.add(jar);
        Set<String> others = new HashSet<>(disabled);
        others.remove(idOf(jar));
        try (Host trial = Host.load(Host.jarsIn(installation.plugins()), installed, others, warning -> {})) {
            PluginInfo plugin = trial.plugins().get(trial.plugins().size() - 1);
            PluginInfo.Problem problem = plugin.problem();
            if (problem != null) {
                throw refusal(jar, problem.cause(), problem.remedy());
            }
            return plugin;
        }
    }

    private static byte[] read(Path jar) throws IOException {
        try {
            return Files.readAllBytes(jar);
        } catch (IOException e) {
            throw FileErrors.cannot("read", jar, e);
        }
    }

    static List<Path> jarsOf(String id, Path folder) throws IOException {
        List<Path> jars = new ArrayList<>(Host.jarsIn(folder));
        jars.removeIf(jar -> !idOf(jar).equals(id));
        return jars;
    }

    private static List<Path> delete(List<Path> jars) throws IOException {
        for (Path jar : jars) {
            Files.deleteIfExists(jar);
        }
        return jars;
    }

    static String idOf(Path jar) {
        return descriptor(jar).map(PluginDescriptor::getPluginId).orElse(Host.nameOf(jar));
    }

    private static @Nullable String versionOf(Path jar) {
        return descriptor(jar).map(PluginDescriptor::getVersion).orElse(null);
    }

    private static Optional<PluginDescriptor> descriptor(Path jar) {
        try {
            return Optional.of(new Descriptors().read(jar));
        } catch (BadPluginException e) {
            return Optional.empty();
        }
    }

    private static boolean isOlder(String version, String other) {
        try {
            return new DefaultVersionManager().compareVersions(version, other) < 0;
        } catch (RuntimeException notSemanticVersions) {
            return false;
        }
    }

    private static IllegalArgumentException refusal(Path jar, String cause, String remedy) {
        return new IllegalArgumentException(jar + " was not installed: " + cause + "\nRemedy: " + remedy + ".");
    }
}
