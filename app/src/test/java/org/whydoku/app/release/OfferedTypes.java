package org.whydoku.app.release;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** The types that a release offers: the API, what docs/library.md names, and all that their signatures lead to. */
final class OfferedTypes {
    private static final Pattern OWN_TYPE = Pattern.compile("org\\.whydoku\\.[\\w.$]+");
    private static final List<String> IN_THE_MANUAL = List.of(
            "org.whydoku.app.host.Host",
            "org.whydoku.engine.Engine",
            "org.whydoku.engine.io.PuzzleReader",
            "org.whydoku.engine.json.TraceReader",
            "org.whydoku.engine.solve.Verifier",
            "org.whydoku.search.Counter",
            "org.whydoku.checker.Checker");

    private final Map<String, Class<?>> found = new TreeMap<>();
    private final ClassLoader loader;

    private OfferedTypes(ClassLoader loader) {
        this.loader = loader;
    }

    /** Writes the types of an unpacked distribution into a jar, without their code. */
    static void record(Path distribution, Path jar) throws IOException {
        List<URL> urls = new ArrayList<>();
        List<String> roots = new ArrayList<>(IN_THE_MANUAL);
        for (Path library : librariesOf(distribution)) {
            urls.add(library.toUri().toURL());
            try (ZipFile zip = new ZipFile(library.toFile())) {
                zip.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.startsWith("org/whydoku/api/") && name.endsWith(".class"))
                        .forEach(name -> roots.add(name.replace(".class", "").replace('/', '.')));
            }
        }
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), null);
                ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            OfferedTypes types = new OfferedTypes(loader);
            roots.forEach(types::reach);
            for (String name : types.found.keySet()) {
                String entry = name.replace('.', '/') + ".class";
                ClassWriter writer = new ClassWriter(0);
                try (InputStream in = loader.getResourceAsStream(entry)) {
                    new ClassReader(in).accept(writer, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                }
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(writer.toByteArray());
            }
        }
    }

    static List<Path> librariesOf(Path distribution) throws IOException {
        try (Stream<Path> files = Files.list(distribution.resolve("lib"))) {
            return files.sorted().toList();
        }
    }

    private void reach(String name) {
        Class<?> type = load(name);
        if (!Modifier.isPublic(type.getModifiers()) || found.putIfAbsent(name, type) != null) {
            return;
        }
        Stream.of(
                        Stream.of(type.getFields()).map(Field::toGenericString),
                        Stream.of(type.getConstructors()).map(Executable::toGenericString),
                        Stream.of(type.getMethods()).map(Method::toGenericString),
                        Stream.of(type.getClasses()).map(Class::getName),
                        Stream.of(type.getInterfaces()).map(Class::getName),
                        Stream.ofNullable(type.getEnclosingClass()).map(Class::getName))
                .flatMap(signatures -> signatures)
                .flatMap(signature -> OWN_TYPE.matcher(signature).results())
                // A member's name follows that of its class, which is the first part with a capital.
                .forEach(match -> reach(match.group().replaceFirst("(\\.[A-Z][\\w$]*).*", "$1")));
    }

    private Class<?> load(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
