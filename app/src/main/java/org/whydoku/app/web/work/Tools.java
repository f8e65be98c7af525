package org.whydoku.app.web.work;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.whydoku.api.grid.Position;
import org.whydoku.app.host.PluginInfo;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.json.JsonValue;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.engine.narrate.Narrator;
import org.whydoku.engine.solve.Solver;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.home.Settings;
import org.whydoku.search.Cancellation;

/** The plugins and the chosen techniques at one moment. Work that has begun with them ends with them. */
public final class Tools {
    private final List<PluginInfo> plugins;
    private final Engine engine;
    private final Settings settings;
    private final Profile profile;
    private final Map<Locale, Narrator> narrators = new ConcurrentHashMap<>();

    Tools(List<PluginInfo> plugins, Engine engine, Settings settings) {
        this.plugins = plugins;
        this.engine = engine;
        this.settings = settings;
        profile = settings.profile(settings.workbenchProfile(engine.techniques()), engine.techniques());
    }

    public List<PluginInfo> plugins() {
        return plugins;
    }

    public Engine engine() {
        return engine;
    }

    public PuzzleReader reader() {
        return new PuzzleReader(engine.catalogue());
    }

    public LoadedKinds kinds() {
        return engine.catalogue().kinds();
    }

    /** Reads a JSON position. Its constraints need no definitions if their kinds are loaded. */
    public Position position(JsonValue json) {
        return PositionJson.read(json, kinds());
    }

    public Profile profile() {
        return profile;
    }

    /** Returns the name of the profile that commands use. */
    public String commandProfile() {
        return settings.commandProfile(engine.techniques());
    }

    /** Returns every technique, on or off, in the user's order. */
    public List<LoadedTechnique> techniques() {
        return settings.workbenchOrder(engine.techniques());
    }

    public Set<String> profileNames() {
        return settings.profileNames(engine.techniques());
    }

    public Narrator narrator(Locale locale) {
        return narrators.computeIfAbsent(locale, engine::narrator);
    }

    public <T> List<T> extensions(Class<T> extensionPoint) {
        return engine.catalogue().offers(extensionPoint).stream()
                .map(Offer::instance)
                .toList();
    }

    Solver solver(Cancellation cancellation) {
        return engine.solver(profile, cancellation);
    }

    /** Returns a solver for levels and scores, which must not depend on the user's choice of techniques. */
    Solver standardSolver(Cancellation cancellation) {
        return engine.solver(cancellation);
    }
}
