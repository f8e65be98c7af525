package org.whydoku.spark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.whydoku.app.host.Host;
import org.whydoku.app.host.PluginInfo;
import org.whydoku.engine.Engine;
import org.whydoku.home.Home;
import org.whydoku.home.SettingsStore;

/** The driver's choice of plugins, which travels with each task. The bundled ones are in this jar already. */
final class Plugins implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);

    /** One engine for each executor, since loading the plugins takes longer than most tasks. */
    private static final Map<String, Engine> ENGINES = new ConcurrentHashMap<>();

    private final TreeMap<String, byte[]> installed = new TreeMap<>();
    private final TreeSet<String> disabled;
    private final String fingerprint;

    /** Takes the plugins that are installed and enabled in the home folder of this machine. */
    Plugins() {
        Home home = Home.locate();
        disabled = new TreeSet<>(new SettingsStore(home, LOG::warn).read().disabledPlugins());
        if (Files.isDirectory(home.plugins())) {
            try (DirectoryStream<Path> jars = Files.newDirectoryStream(home.plugins(), "*.[jJ][aA][rR]")) {
                for (Path jar : jars) {
                    installed.put(String.valueOf(jar.getFileName()), Files.readAllBytes(jar));
                }
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read the plugins in " + home.plugins(), e);
            }
        }
        StringBuilder all = new StringBuilder(disabled.toString()).append(checksumOfBundled());
        installed.forEach((name, bytes) -> all.append(name).append(UUID.nameUUIDFromBytes(bytes)));
        fingerprint = UUID.nameUUIDFromBytes(all.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** Returns a text that differs for another choice of plugins. */
    String fingerprint() {
        return fingerprint;
    }

    Engine engine() {
        return ENGINES.computeIfAbsent(fingerprint, unused -> load());
    }

    private Engine load() {
        try {
            Path bundled = temporaryFolder();
            try (ZipInputStream zip = new ZipInputStream(openBundled())) {
                for (ZipEntry jar = zip.getNextEntry(); jar != null; jar = zip.getNextEntry()) {
                    write(bundled.resolve(jar.getName()), zip.readAllBytes());
                }
            }
            Path added = temporaryFolder();
            for (Map.Entry<String, byte[]> jar : installed.entrySet()) {
                write(added.resolve(jar.getKey()), jar.getValue());
            }
            Host host = Host.load(bundled, added, disabled, LOG::warn);
            for (PluginInfo plugin : host.plugins()) {
                PluginInfo.Problem problem = plugin.problem();
                if (problem != null) {
                    LOG.warn("{} is not loaded: {}", plugin.file().getFileName(), problem.cause());
                }
            }
            return new Engine(host.catalogue(), fault -> LOG.warn(fault.message()), null);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot unpack the plugins", e);
        }
    }

    /** Another version may rate otherwise, and must not go on with this one's run. */
    private static long checksumOfBundled() {
        try (CheckedInputStream in = new CheckedInputStream(openBundled(), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            return in.getChecksum().getValue();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the bundled plugins", e);
        }
    }

    private static InputStream openBundled() {
        return requireNonNull(Plugins.class.getResourceAsStream("plugins.zip"));
    }

    private static Path temporaryFolder() throws IOException {
        Path folder = Files.createTempDirectory("whydoku-plugins-");
        folder.toFile().deleteOnExit();
        return folder;
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.write(file, bytes).toFile().deleteOnExit();
    }
}
