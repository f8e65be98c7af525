package org.whydoku.app.host;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDescriptor;
import org.whydoku.app.host.PluginInfo.Problem;
import org.whydoku.app.host.PluginInfo.State;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Listing;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.guard.Guard;
import org.whydoku.home.FileErrors;
import org.whydoku.home.FirstRelease;

/**
 * The plugins as they were at one moment. A jar is loaded whole or not at all, and fails alone. Immutable once loaded:
 * to rescan, load another, and let work in progress finish with the old one.
 */
public final class Host implements AutoCloseable {
    /** The version that a plugin's {@code Plugin-Requires} is held against. */
    public static final String API_VERSION = "1.1.0";

    private static final List<String> TRACE_EVENTS = List.of("guess", "contradiction", "backtrack", "move");

    private final List<PluginInfo> plugins = new ArrayList<>();
    private final List<LoadedPlugin> loaded = new ArrayList<>();
    private final Map<String, Path> files = new HashMap<>();
    private final Map<String, String> owners = new HashMap<>();
    private final Toolkits toolkits = new Toolkits();
    private final Set<String> disabled;
    private final Consumer<String> warnings;
    private PluginIndex index = new PluginIndex(null);
    private @Nullable Descriptors descriptors;

    private Host(Set<String> disabled, Consumer<String> warnings) {
        this.disabled = disabled;
        this.warnings = warnings;
        for (String event : TRACE_EVENTS) {
            owners.put(new ExtensionId("technique", event).toString(), "the solver");
        }
    }

    /**
     * Loads the jars in two folders, which need not exist. Where ids clash, bundled jars win, then the first by name;
     * but an installed jar keeps an id that the first release did not bundle.
     *
     * @param warnings hears later, from any thread, of an installed extension that the {@link Guard} switches off
     */
    public static Host load(Path bundledFolder, Path installedFolder, Set<String> disabled, Consumer<String> warnings) {
        return load(bundledFolder, installedFolder, disabled, warnings, null);
    }

    /** See {@link IndexedHosts}. */
    static Host load(
            Path bundledFolder,
            Path installedFolder,
            Set<String> disabled,
            Consumer<String> warnings,
            @Nullable Path indexFile) {
        Host host = new Host(disabled, warnings);
        host.index = new PluginIndex(indexFile);
        host.addFolder(bundledFolder, true);
        host.index.save();
        host.addFolder(installedFolder, false);
        return host;
    }

    /** Loads a folder of jars that are trusted as the bundled ones are. {@link #plugins} tells of any that failed. */
    public static Host load(Path folder) {
        Host host = new Host(Set.of(), warning -> {});
        host.addFolder(folder, true);
        return host;
    }

    /** Loads these jars, in this order. */
    public static Host load(List<Path> bundled, List<Path> installed, Set<String> disabled, Consumer<String> warnings) {
        Host host = new Host(disabled, warnings);
        host.addAll(bundled, true);
        host.addAll(installed, false);
        return host;
    }

    /** Returns whether no plugin may offer this, because traces use the name. */
    public static boolean isReserved(ExtensionId extension) {
        return extension.kind().equals("technique") && TRACE_EVENTS.contains(extension.id());
    }

    /** Returns what the loaded plugins offer. */
    public Catalogue catalogue() {
        List<Listing> listings = new ArrayList<>();
        for (LoadedPlugin plugin : loaded) {
            listings.addAll(plugin.listings());
        }
        return Listing.catalogueOf(listings);
    }

    /** Returns what the last plugin to be loaded offers, with no {@link Guard}, for a tester that brings its own. */
    List<Offer<?>> unguardedOffersOfLast() {
        return loaded.get(loaded.size() - 1).unguardedOffers();
    }

    /** Returns every jar that was found, in the order of loading: the loaded, the disabled and the failed. */
    public List<PluginInfo> plugins() {
        return Collections.unmodifiableList(plugins);
    }

    /** Closes the jars; nothing in the catalogue may be used afterwards. Without it, the garbage collector does so. */
    @Override
    public void close() {
        for (LoadedPlugin plugin : loaded) {
            plugin.unload();
        }
        toolkits.close();
    }

    static List<Path> jarsIn(Path folder) throws IOException {
        List<Path> jars = new ArrayList<>();
        if (!Files.isDirectory(folder)) {
            return jars;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                if (name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.startsWith(".")) {
                    jars.add(entry);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(jars);
        return jars;
    }

    /** Returns what stands for the id of a jar that names none. */
    static String nameOf(Path jar) {
        return String.valueOf(jar.getFileName()).replaceFirst("(?i)\\.jar$", "");
    }

    private void addFolder(Path folder, boolean bundled) {
        try {
            addAll(jarsIn(folder), bundled);
        } catch (IOException e) {
            Problem problem = new Problem("the folder cannot be read: " + FileErrors.reason(e), "make it readable");
            plugins.add(info(folder, null, bundled, State.FAILED, List.of(), problem));
        }
    }

    private void addAll(List<Path> jars, boolean bundled) {
        for (Path jar : jars) {
            plugins.add(add(jar, bundled));
        }
    }

    private PluginInfo add(Path file, boolean bundled) {
        PluginDescriptor descriptor = null;
        try {
            PluginIndex.Plugin known = bundled ? index.find(file) : null;
            descriptor = known == null ? descriptors().read(file) : known.descriptor();
            String id = descriptor.getPluginId();
            Path twin = files.get(id);
            if (twin != null && (bundled || !isBundled(twin) || FirstRelease.had("plugin", id))) {
                throw new BadPluginException(
                        "the plugin id '" + id + "' is taken by " + twin, "remove one of them, or give it another id");
            }
            if (disabled.contains(id)) {
                files.put(id, file);
                return info(file, descriptor, bundled, State.DISABLED, List.of(), null);
            }
            LoadedPlugin plugin = known == null
                    ? start(file, descriptor, bundled)
                    : LoadedPlugin.deferred(new PluginCode(file, descriptor, toolkits, true), known.entries());
            claimIds(plugin, id, bundled);
            files.put(id, file);
            loaded.add(plugin);
            return info(file, descriptor, bundled, State.LOADED, plugin.ids(), null);
        } catch (BadPluginException e) {
            return info(file, descriptor, bundled, State.FAILED, List.of(), e.problem());
        }
    }

    private LoadedPlugin start(Path file, PluginDescriptor descriptor, boolean bundled) throws BadPluginException {
        descriptors().checkNeeds(descriptor);
        LoadedPlugin plugin = LoadedPlugin.load(new PluginCode(file, descriptor, toolkits, bundled), warnings);
        if (bundled) {
            index.add(file, descriptor, plugin.entries());
        }
        return plugin;
    }

    private Descriptors descriptors() {
        if (descriptors == null) {
            descriptors = new Descriptors();
        }
        return descriptors;
    }

    private void claimIds(LoadedPlugin plugin, String pluginId, boolean bundled) throws BadPluginException {
        Map<String, String> claims = new HashMap<>();
        List<ExtensionId> takenOver = new ArrayList<>();
        for (ExtensionId id : plugin.ids()) {
            // Keyed by text, because a record's own hashCode costs some 30 ms at its first call.
            String name = id.toString();
            String owner = claims.getOrDefault(name, owners.get(name));
            if (owner != null && !bundled && !claims.containsKey(name) && givesWay(id)) {
                takenOver.add(id);
            } else if (owner != null) {
                plugin.unload();
                throw new BadPluginException(
                        "the " + name + " is already offered by " + owner,
                        "give it another id, or disable the other plugin");
            }
            claims.put(name, "the plugin '" + pluginId + "'");
        }
        takenOver.forEach(this::withdraw);
        owners.putAll(claims);
    }

    private boolean isBundled(Path file) {
        return plugins.stream()
                .anyMatch(plugin -> plugin.bundled() && plugin.file().equals(file));
    }

    private boolean givesWay(ExtensionId id) {
        return !FirstRelease.had(id.kind(), id.id())
                && plugins.stream()
                        .anyMatch(plugin ->
                                plugin.bundled() && plugin.extensions().contains(id));
    }

    /** Takes one extension out of the bundled plugin that has it. The plugin's others stay. */
    private void withdraw(ExtensionId id) {
        List<ExtensionId> gone = new ArrayList<>();
        loaded.forEach(plugin -> gone.addAll(plugin.withdraw(id)));
        plugins.replaceAll(plugin -> plugin.without(gone));
    }

    private static PluginInfo info(
            Path file,
            @Nullable PluginDescriptor descriptor,
            boolean bundled,
            State state,
            List<ExtensionId> ids,
            @Nullable Problem problem) {
        if (descriptor == null) {
            return new PluginInfo(file, nameOf(file), "", "", bundled, state, ids, problem);
        }
        String description = Objects.requireNonNullElse(descriptor.getPluginDescription(), "");
        return new PluginInfo(
                file,
                descriptor.getPluginId(),
                descriptor.getVersion(),
                description,
                bundled,
                state,
                List.copyOf(ids),
                problem);
    }
}
