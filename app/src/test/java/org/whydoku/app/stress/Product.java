package org.whydoku.app.stress;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.app.host.Host;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.LoadedKinds;
import org.whydoku.home.Installation;

/** The packaged plugins, but for pictures, whose files other people's libraries decode. A plugin's fault is thrown. */
final class Product {
    static final Engine ENGINE = load();
    static final LoadedKinds KINDS = ENGINE.catalogue().kinds();

    private Product() {}

    static List<ConstraintKind> kinds(String... ids) {
        return KINDS.all().stream()
                .filter(kind -> List.of(ids).contains(kind.id()))
                .toList();
    }

    private static Engine load() {
        Path plugins = Installation.locate().plugins();
        Host host = Host.load(plugins, plugins.resolve("none"), Set.of("pictures"), warning -> {});
        return new Engine(host.catalogue(), fault -> {
            throw new AssertionError(fault.message());
        });
    }
}
