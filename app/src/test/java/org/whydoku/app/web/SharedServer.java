package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.whydoku.app.testing.PluginJar;

/** One {@link Server} in a new home for all tests of a class, which fails if the server has warned of anything. */
final class SharedServer implements BeforeAllCallback, AfterAllCallback {
    private final List<PluginJar> installed = new ArrayList<>();
    private List<String> allowedHosts = List.of();
    private Path home;
    private Server server;

    SharedServer with(PluginJar plugin) {
        installed.add(plugin);
        return this;
    }

    SharedServer alsoNamed(String host) {
        allowedHosts = List.of(host);
        return this;
    }

    Api api() {
        return server.api();
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        home = Files.createTempDirectory("whydoku-home");
        for (PluginJar plugin : installed) {
            plugin.writeTo(home.resolve("plugins"));
        }
        server = new Server(home, new ServerOptions(ServerOptions.LOOPBACK, 0, allowedHosts, false));
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        server.close();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        assertThat(server.warnings()).isEmpty();
    }
}
