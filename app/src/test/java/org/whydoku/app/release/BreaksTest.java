package org.whydoku.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.app.testing.PluginJar;

/** Shows that the guard of releases sees each kind of break, and lets additions pass. */
class BreaksTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{1}")
    @CsvSource(
            delimiter = '|',
            value = {
                "record A(int a) {}                      | record A(int a, int b) {}     | CONSTRUCTOR_REMOVED",
                "interface A { int a(); }                | interface A { long a(); }     | METHOD_RETURN_TYPE_CHANGED",
                "interface A {}                          | interface A { int a(); }      | METHOD_ADDED_TO_INTERFACE",
                "interface A { void a(); }  | interface A { void a() throws Exception; } | NOW_THROWS_CHECKED",
                "interface A { List<Long> a(); }         | interface A { List<Byte> a(); } | GENERICS_CHANGED",
                "interface A { int N = 1; }              | interface A { int N = 2; }    | CONSTANT_CHANGED",
                "enum A { X }                            | enum A { X, Y }               | ENUM_CONSTANT_ADDED",
                "interface A {}              | interface A { default void a() {} }       | ''"
            })
    void seesTheBreak(String before, String after, String expected) throws IOException {
        List<String> breaks = Breaks.between(jar("old", before), List.of(jar("new", after)), List.of(), Set.of());

        if (expected.isEmpty()) {
            assertThat(breaks).isEmpty();
        } else {
            assertThat(breaks).anyMatch(line -> line.contains(expected));
        }
    }

    private Path jar(String name, String type) throws IOException {
        return new PluginJar(name)
                .source("A", "import java.util.List; public " + type)
                .writeTo(folder);
    }
}
