package org.whydoku.app.web.work;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.whydoku.app.cli.Context;
import org.whydoku.app.host.Host;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Techniques;
import org.whydoku.home.Settings;
import org.whydoku.home.TechniqueChoice;

/** Holds the current {@link Tools}, and replaces them when the user changes plugins or techniques. */
public final class Toolbox {
    private final Context context;
    private volatile Tools current;

    public Toolbox(Context context) {
        this.context = context;
        current = load(context.lastingHost(), context.settings(), context);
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

    /** Has the workbench use a profile. The command line keeps its own. */
    public synchronized void useProfile(String name) throws IOException {
        requireProfile(name);
        change(settings -> settings.withWorkbenchProfile(name));
    }

    /** Has commands use a profile. The workbench keeps its own. */
    public synchronized void useForCommands(String name) throws IOException {
        requireProfile(name);
        change(settings -> settings.withWorkbenchProfile(settings.workbenchProfile(techniques()))
                .withDefaultProfile(name));
    }

    public synchronized void useEverywhere(String name) throws IOException {
        requireProfile(name);
        change(settings -> settings.withDefaultProfile(name).withWorkbenchProfile(null));
    }

    /** Has the workbench and commands use exactly these of the loaded techniques, in this order. */
    public synchronized void useEverywhere(List<String> ids) throws IOException {
        ids.forEach(techniques()::get);
        List<String> loaded =
                techniques().all().stream().map(LoadedTechnique::id).toList();
        change(settings ->
                settings.withChoice(TechniqueChoice.exactly(ids, loaded)).withDefaultProfile(Settings.WORKBENCH));
    }

    public synchronized void switchTechnique(String id, boolean on) throws IOException {
        change(settings -> settings.withTechnique(id, on, techniques()));
    }

    public synchronized void moveTechnique(String id, String anchor, boolean after) throws IOException {
        change(settings -> settings.withTechniqueMoved(id, anchor, after, techniques()));
    }

    private Techniques techniques() {
        return current.engine().techniques();
    }

    private void requireProfile(String name) {
        if (!current.profileNames().contains(name)) {
            throw new Refusal(404, "no-profile", name);
        }
    }

    private void change(UnaryOperator<Settings> change) throws IOException {
        current = new Tools(
                current.plugins(), current.engine(), context.settingsStore().update(change));
    }

    private static Tools load(Host host, Settings settings, Context context) {
        return new Tools(host.plugins(), context.newEngine(host.catalogue()), settings);
    }
}
