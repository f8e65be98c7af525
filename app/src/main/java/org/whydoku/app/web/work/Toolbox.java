package org.whydoku.app.web.work;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.whydoku.app.cli.Context;
import org.whydoku.app.host.Host;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.engine.Engine;
import org.whydoku.home.Settings;

/** Holds the current {@link Tools}, and replaces them when the user changes plugins or techniques. */
public final class Toolbox {
    /** The profile that switching and reordering techniques in the workbench writes. */
    private static final String OWN_PROFILE = "workbench";

    private final Context context;
    private volatile Tools current;

    public Toolbox(Context context) {
        this.context = context;
        current = load(context.host(), context.settings(), context);
    }

    public Tools current() {
        return current;
    }

    /** Loads the plugins afresh. The old jars stay open for the jobs and results that still use them. */
    public synchronized void rescan() {
        current = load(context.rescan(), context.settingsStore().read(), context);
    }

    public synchronized void enablePlugin(String id, boolean enabled) throws IOException {
        if (current.plugins().stream().noneMatch(plugin -> plugin.id().equals(id))) {
            throw new Refusal(404, "no-plugin", id);
        }
        context.settingsStore().update(settings -> settings.withPluginEnabled(id, enabled));
        rescan();
    }

    public synchronized void chooseProfile(String name) throws IOException {
        if (!current.profileNames().contains(name)) {
            throw new Refusal(404, "no-profile", name);
        }
        change(settings -> settings.withDefaultProfile(name));
    }

    /** Chooses exactly these techniques, in this order. */
    public synchronized void chooseTechniques(List<String> ids) throws IOException {
        ids.forEach(current.engine().techniques()::get);
        change(settings -> settings.withProfile(OWN_PROFILE, ids).withDefaultProfile(OWN_PROFILE));
    }

    private void change(UnaryOperator<Settings> change) throws IOException {
        current = new Tools(
                current.plugins(), current.engine(), context.settingsStore().update(change));
    }

    private static Tools load(Host host, Settings settings, Context context) {
        return new Tools(
                host.plugins(), new Engine(host.catalogue(), fault -> context.warn(fault.message())), settings);
    }
}
