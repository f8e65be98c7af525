package org.whydoku.app.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.host.Host;
import org.whydoku.app.host.IndexedHosts;
import org.whydoku.app.host.PluginInfo;
import org.whydoku.app.log.Logging;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;
import org.whydoku.home.Settings;
import org.whydoku.home.SettingsStore;

/** What one run of a command works with. Settings and plugins are loaded when first asked for. Threads may share it. */
public final class Context {
    private final Terminal terminal;
    private final Home home;
    private final Installation installation;
    private final int threads;
    private final @Nullable String language;
    private @Nullable Settings settings;
    private @Nullable Host host;

    /** Takes a null language for that of the settings. */
    public Context(Terminal terminal, Home home, Installation installation, int threads, @Nullable String language) {
        this.terminal = terminal;
        this.home = home;
        this.installation = installation;
        this.threads = threads;
        this.language = language;
    }

    public Terminal terminal() {
        return terminal;
    }

    public Home home() {
        return home;
    }

    public Installation installation() {
        return installation;
    }

    /** Returns the value of {@code --threads}, which is at least 1. */
    public int threads() {
        return threads;
    }

    /** Returns the language of explanations: that of {@code --lang}, or else that of the settings. */
    public Locale locale() {
        String code = language == null ? settings().language() : language;
        return code.equals("de") ? Locale.GERMAN : Locale.ENGLISH;
    }

    /** Returns the settings as they were when first asked for. */
    public synchronized Settings settings() {
        if (settings == null) {
            settings = settingsStore().read();
        }
        return settings;
    }

    public SettingsStore settingsStore() {
        return new SettingsStore(home, this::warn);
    }

    /** Returns the plugins, and the first time warns of each jar that failed. */
    public synchronized Host host() {
        if (host == null) {
            host = scan(settings(), installation.index().orElse(null));
            warnOfFailures(host);
        }
        return host;
    }

    /** Returns the plugins with every jar open, for a run so long that the program may be upgraded under it. */
    public Host lastingHost() {
        Host whole = scan(settings(), null);
        warnOfFailures(whole);
        return whole;
    }

    /** Has this run use plugins that are already loaded. */
    public synchronized Context using(Host loaded) {
        host = loaded;
        return this;
    }

    /** Returns what the plugins of {@link #host} offer. */
    public Catalogue catalogue() {
        return host().catalogue();
    }

    /** Returns an engine over the {@link #catalogue} that warns of each strategy that misbehaves. */
    public Engine newEngine() {
        return newEngine(catalogue());
    }

    /** Returns such an engine over other plugins. It logs its deductions if there is a log. */
    public Engine newEngine(Catalogue plugins) {
        return new Engine(plugins, fault -> warn(fault.message()), Logging.isOn() ? locale() : null);
    }

    /** Loads the plugins afresh, as the folders and the settings are now. It warns of nothing. */
    public Host rescan() {
        return scan(settingsStore().read(), null);
    }

    /** Writes "whydoku: warning: MESSAGE" to standard error. */
    public void warn(String message) {
        terminal.tell("warning: " + message);
    }

    private void warnOfFailures(Host loaded) {
        for (PluginInfo plugin : loaded.plugins()) {
            PluginInfo.Problem problem = plugin.problem();
            if (problem != null) {
                warn(plugin.file().getFileName() + " is not loaded: " + problem.cause()
                        + " (see `whydoku plugins list`)");
            }
        }
    }

    private Host scan(Settings current, @Nullable Path index) {
        return IndexedHosts.load(installation.plugins(), home.plugins(), current.disabledPlugins(), this::warn, index);
    }
}
