package org.whydoku.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.pf4j.Extension;
import org.whydoku.api.strategy.Strategy;

/** Builds a real plugin jar from source text, as a third party would, or spoils it on the way. */
public final class PluginJar {
    public static final String MANIFEST = "META-INF/MANIFEST.MF";
    public static final String INDEX = "META-INF/extensions.idx";

    private static final String IMPORTS = Stream.of("export", "format", "generate", "grid", "rating", "service")
                    .map(name -> "import org.whydoku.api." + name + ".*;")
                    .collect(Collectors.joining())
            + "import org.whydoku.api.strategy.*; import java.io.*; import java.util.*;\n";

    private final String id;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final Map<String, String> sources = new LinkedHashMap<>();
    private final List<String> extensions = new ArrayList<>();
    private Consumer<Map<String, byte[]>> tampering = entries -> {};

    public PluginJar(String id) {
        this.id = id;
        attribute("Manifest-Version", "1.0").attribute("Plugin-Id", id).attribute("Plugin-Version", "1.0.0");
        attribute("Plugin-Requires", ">=1.0.0 & <2.0.0");
    }

    /** Starts a plugin with one technique of the same id, which finds nothing. */
    public static PluginJar idle(String id) {
        return new PluginJar(id).strategy(id, "", "");
    }

    /** Sets an attribute of the manifest, or drops it for null. */
    public PluginJar attribute(String name, String value) {
        attributes.compute(name, (key, old) -> value);
        return this;
    }

    /** Adds a technique that is tried before all others, with these members and this body for {@code find}. */
    public PluginJar strategy(String technique, String members, String body) {
        return extension(
                "Strategy",
                members
                        + "public Technique technique() {"
                        + "  return Technique.builder(\"" + technique + "\", Level.EASY, 1).rank(0).build(); }"
                        + "public void find(Board board, Findings findings) {" + body + "}");
    }

    /** Adds an extension. The classes are {@code sample.Extension0}, {@code sample.Extension1} and so on. */
    public PluginJar extension(String point, String members) {
        String name = "Extension" + extensions.size();
        extensions.add("sample." + name);
        return source(
                name,
                "package sample;" + IMPORTS + "public class " + name + " implements " + point + "{" + members + "}");
    }

    public PluginJar source(String className, String text) {
        sources.put(className, text);
        return this;
    }

    /** Changes the jar's entries just before they are written. */
    public PluginJar tamper(Consumer<Map<String, byte[]>> change) {
        tampering = tampering.andThen(change);
        return this;
    }

    /** Writes ID.jar into a folder. */
    public Path writeTo(Path folder) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        StringBuilder manifest = new StringBuilder();
        attributes.forEach((name, value) -> manifest.append(name + ": " + value + "\n"));
        entries.put(MANIFEST, manifest.toString().getBytes(UTF_8));
        entries.put(INDEX, String.join("\n", extensions).getBytes(UTF_8));
        compile(Files.createTempDirectory(Files.createDirectories(folder), ".build"), entries);
        tampering.accept(entries);
        Path jar = folder.resolve(id + ".jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return jar;
    }

    /** Returns the jar or folder that a class was loaded from. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private void compile(Path scratch, Map<String, byte[]> entries) throws IOException {
        String classPath = locationOf(Strategy.class) + java.io.File.pathSeparator + locationOf(Extension.class);
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath, "-d", scratch.toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(Files.writeString(scratch.resolve(source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(UTF_8)).isZero();
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                entries.put(scratch.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
    }
}
