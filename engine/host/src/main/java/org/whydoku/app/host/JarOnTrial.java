package org.whydoku.app.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.home.Installation;

/** A jar that is loaded to be tested: beside the bundled plugins, and apart from whatever the user has installed. */
public final class JarOnTrial implements AutoCloseable {
    private final Host host;
    private final PluginInfo plugin;

    private JarOnTrial(Host host) {
        this.host = host;
        plugin = host.plugins().get(host.plugins().size() - 1);
    }

    /** Loads a jar, in place of a bundled one of the same id. A refusal is an {@link IllegalArgumentException}. */
    public static JarOnTrial load(Path jar, Installation installation) throws IOException {
        List<Path> bundled = Host.jarsIn(installation.plugins());
        bundled.removeAll(PluginFolder.jarsOf(PluginFolder.idOf(jar), installation.plugins()));
        JarOnTrial trial = new JarOnTrial(Host.load(bundled, List.of(jar), Set.of(), warning -> {}));
        PluginInfo.Problem problem = trial.plugin.problem();
        if (problem != null) {
            trial.close();
            throw new IllegalArgumentException(
                    jar + " does not load: " + problem.cause() + "\nRemedy: " + problem.remedy() + ".");
        }
        return trial;
    }

    public PluginInfo plugin() {
        return plugin;
    }

    /** Returns the jar's extensions, with no guard around them. */
    public List<Offer<?>> offers() {
        return host.unguardedOffersOfLast();
    }

    /** Returns what the bundled plugins offer. */
    public Catalogue bundled() {
        return new Catalogue(host.catalogue().offers(Object.class).stream()
                .filter(offer -> offer.origin().trusted())
                .toList());
    }

    /** Returns the bundled plugins and, guarded, the jar's kinds of constraint: all that reading a position of it takes. */
    public Catalogue forReading() {
        return new Catalogue(host.catalogue().offers(Object.class).stream()
                .filter(offer -> offer.origin().trusted() || offer.instance() instanceof ConstraintKind)
                .toList());
    }

    @Override
    public void close() {
        host.close();
    }
}
