package org.whydoku.app.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.host.ExtensionId;
import org.whydoku.app.host.Host;
import org.whydoku.home.FileErrors;
import org.whydoku.home.Installation;

/** A Maven project with a working example. It holds copies of Whydoku's own jars, so it builds wherever it is taken. */
public final class Scaffold {
    private static final List<String> SDK =
            List.of("whydoku-api.jar", "whydoku-api-sources.jar", "whydoku-testkit.jar");
    private static final String TOOLKIT = "whydoku-toolkit.jar";
    private static final List<String> LIBRARIES = List.of("pf4j", "eclipse-collections", "jackson-core");

    private final Map<String, String> placeholders = new LinkedHashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /**
     * Makes the project in memory.
     *
     * @param chosenPackage null for one made from the id
     * @throws IllegalArgumentException with a message for the user, if a name will not do
     */
    public Scaffold(
            String id, PluginKind kind, @Nullable String chosenPackage, boolean toolkit, Installation installation)
            throws IOException {
        if (!ExtensionId.isWellFormed(id)) {
            throw new IllegalArgumentException(
                    "the id '" + id + "' is not " + ExtensionId.FORM + ", as in my-technique");
        }
        String javaPackage = chosenPackage == null ? JavaNames.packageFor(id) : chosenPackage;
        if (!JavaNames.isPackage(javaPackage)) {
            throw new IllegalArgumentException("'" + javaPackage + "' cannot be a plugin's Java package");
        }
        String example = kind.word() + "/Extension.java";
        String className = JavaNames.classFor(id, kind);
        if (template(example).contains("." + className + ";")) {
            className = "My" + className;
        }
        String folder = javaPackage.replace('.', '/') + "/";
        String source = "src/main/java/" + folder + className + ".java";
        placeholders.put("usage", kind.usage);
        placeholders.put("id", id);
        placeholders.put("title", JavaNames.capitalised(id.replace('-', ' ').strip()));
        placeholders.put("package", javaPackage);
        placeholders.put("class", className);
        placeholders.put("source", source);
        placeholders.put("api", Host.API_VERSION);
        for (String library : LIBRARIES) {
            placeholders.put("version:" + library, versionOf(library, installation));
        }

        add("pom.xml", "pom.xml");
        add("README.md", "README.md");
        add(source, example);
        add("src/test/java/" + folder + className + "Test.java", "ExtensionTest.java");
        if (kind == PluginKind.STRATEGY) {
            add("src/main/resources/" + folder + "messages.properties", "strategy/messages.properties");
            add("src/main/resources/" + folder + "messages_de.properties", "strategy/messages_de.properties");
        }
        files.put(".gitignore", "target/\n".getBytes(UTF_8));
        for (String jar : Stream.concat(SDK.stream(), Stream.of(TOOLKIT).filter(unused -> toolkit))
                .toList()) {
            files.put("sdk/" + jar, Files.readAllBytes(installation.sdk().resolve(jar)));
        }
    }

    /** Returns the path of the example within the project. */
    public String example() {
        return fill("{{source}}");
    }

    /** Returns a command line that shows the installed example at work. */
    public String usage() {
        return fill("{{usage}}");
    }

    /** Writes the project as a new folder, whole or not at all. */
    public void writeTo(Path project) throws IOException {
        if (Files.exists(project, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException(project + " is there already; choose another id, or another folder with --in");
        }
        boolean begun = false;
        try {
            Files.createDirectories(project.resolveSibling("").toAbsolutePath());
            Files.createDirectory(project);
            begun = true;
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = project.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
        } catch (IOException e) {
            if (begun) {
                deleteTree(project);
            }
            throw FileErrors.cannot("write", project, e);
        }
    }

    private void add(String path, String template) throws IOException {
        files.put(path, fill(template(template)).getBytes(UTF_8));
    }

    private String fill(String template) {
        String text = template;
        for (Map.Entry<String, String> placeholder : placeholders.entrySet()) {
            text = text.replace("{{" + placeholder.getKey() + "}}", placeholder.getValue());
        }
        return text;
    }

    private static String template(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Scaffold.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** The test kit needs the versions that it was built with, and those are the ones installed. */
    private static String versionOf(String library, Installation installation) throws IOException {
        try (Stream<Path> jars = Files.list(installation.libraries())) {
            return jars.map(jar -> String.valueOf(jar.getFileName()))
                    .filter(name -> name.matches(library + "-\\d.*\\.jar"))
                    .map(name -> name.substring(library.length() + 1, name.length() - ".jar".length()))
                    .max(Comparator.naturalOrder())
                    .orElseThrow(() -> new IOException(installation.libraries() + " lacks " + library));
        }
    }

    private static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
