package org.whydoku.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the API to its baseline. {@code mvn test -pl api -Dbaseline=write} records the API as it is now. */
class CompatibilityTest {
    private static final Path BASELINE = Path.of("baseline.txt");
    private static final Path SOURCES = Path.of("src/main/java");
    private static final String HEADER = "# Whydoku API baseline, format 1. Each line is promised to plugins.";

    @Test
    void keepsEveryPromiseOfTheBaseline() throws Exception {
        Set<String> current = currentListing();
        if ("write".equals(System.getProperty("baseline"))) {
            Files.writeString(BASELINE, HEADER + "\n" + String.join("\n", current) + "\n");
        }
        Set<String> promised = new HashSet<>(Files.readAllLines(BASELINE));

        assertThat(promised.remove(HEADER)).as("the baseline's header").isTrue();
        assertThat(ApiListing.breaks(promised, current))
                .as("changes that break plugins; for a new major version, run: mvn test -pl api -Dbaseline=write")
                .isEmpty();
        assertThat(current)
                .as("additions, which become promises; to record them, run: mvn test -pl api -Dbaseline=write")
                .filteredOn(line -> !promised.contains(line))
                .isEmpty();
    }

    @Test
    void aRemovedOrRetypedMethodBreaks() {
        assertThat(breaks(Before.class, Retyped.class, false))
                .singleElement()
                .asString()
                .contains("size(): int");
    }

    @Test
    void aNewAbstractMethodBreaksOnlyWherePluginsImplementIt() {
        assertThat(breaks(Before.class, Grown.class, false))
                .singleElement()
                .asString()
                .contains("name()");
        assertThat(breaks(Before.class, Grown.class, true)).isEmpty();
    }

    @Test
    void defaultMethodsMayBeAddedButNotTakenAway() {
        assertThat(breaks(Before.class, Defaulted.class, false)).isEmpty();
        assertThat(breaks(Defaulted.class, Grown.class, false)).isNotEmpty();
    }

    private static List<String> breaks(Class<?> old, Class<?> current, boolean hostOnly) {
        return ApiListing.breaks(nameless(old, hostOnly), nameless(current, hostOnly));
    }

    private static Set<String> nameless(Class<?> type, boolean hostOnly) {
        Set<String> lines = new HashSet<>();
        for (String line : ApiListing.of(List.of(type), hostOnly ? Set.of(type) : Set.of())) {
            lines.add(line.replace(type.getSimpleName(), ""));
        }
        return lines;
    }

    private static Set<String> currentListing() throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        Set<Class<?>> hostOnly = new HashSet<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(CompatibilityTest::declaresType).toList()) {
                String name = SOURCES.relativize(file).toString().replaceAll("[/\\\\]", ".");
                Class<?> type = Class.forName(name.substring(0, name.length() - ".java".length()));
                int first = types.size();
                addPublic(type, types);
                if (Files.readString(file).replaceAll("[\\s*]+", " ").contains("Only the host implements")) {
                    hostOnly.addAll(types.subList(first, types.size()));
                }
            }
        }
        return ApiListing.of(types, hostOnly);
    }

    private static boolean declaresType(Path file) {
        return file.toString().endsWith(".java") && !file.toString().endsWith("-info.java");
    }

    private static void addPublic(Class<?> type, List<Class<?>> types) {
        if (Modifier.isPublic(type.getModifiers())) {
            types.add(type);
            for (Class<?> nested : type.getDeclaredClasses()) {
                addPublic(nested, types);
            }
        }
    }

    interface Before {
        int size();
    }

    interface Retyped {
        default long size() {
            return 0;
        }
    }

    interface Grown {
        int size();

        String name();
    }

    interface Defaulted {
        default int size() {
            return 0;
        }

        default String name() {
            return "";
        }
    }
}
