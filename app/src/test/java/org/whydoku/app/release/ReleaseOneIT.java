package org.whydoku.app.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.home.Installation;

/**
 * Holds the packaged product to what release 1.0.0 offered. The fixtures were built with that release: never build
 * them again. {@code -Drelease.record=UNPACKED} writes target/offered.jar, to start the fixtures of a later one.
 */
class ReleaseOneIT {
    private static final Path FIXTURES =
            Path.of("src/test/resources/org/whydoku/app/release/1.0.0").toAbsolutePath();

    private final Path product = Installation.locate().folder();

    @TempDir
    Path folder;

    @Test
    void everyOfferedTypeIsCompatibleInBinaryAndInSource() throws IOException {
        if (System.getProperty("release.record") != null) {
            OfferedTypes.record(Path.of(System.getProperty("release.record")), Path.of("target/offered.jar"));
        }
        // The version is the one constant that is meant to move.
        assertThat(Breaks.since(FIXTURES.resolve("offered.jar"), product))
                .containsExactly("org.whydoku.app.host.Host.API_VERSION: CONSTANT_CHANGED");
    }

    @Test
    void aPluginOfThatReleaseWorksAtEveryExtensionPoint() {
        Whydoku whydoku = new Whydoku(folder);
        whydoku.run("plugins", "install", FIXTURES.resolve("veteran.jar").toString())
                .exits(0);

        String tagged = whydoku.run("convert", EASY, "--to", "veteran").exits(0).out();
        assertThat(tagged).isEqualTo("veteran:" + EASY + "\n");
        String trace = whydoku.feed(tagged, "explain", "-", "--format", "json")
                .exits(0)
                .out();
        assertThat(trace).contains("\"plugin\":\"veteran\"", "Nothing else fits");
        assertThat(whydoku.feed(trace, "export", "-", "--format", "veteran")
                        .exits(0)
                        .out())
                .isEqualTo("solved, 56 placed\n");
        String solution = whydoku.run("solve", EASY).out().strip();
        assertThat(whydoku.run("rate", EASY, "--scale", "veteran").exits(0).out())
                .contains("56 steps to " + solution);
        assertThat(whydoku.run("generate", "--generator", "veteran").exits(0).out())
                .matches("\\d{40}\\.\\d{40}\n");
    }

    @Test
    void aProgramOfThatReleasePrintsWhatItPrintedThen() throws Exception {
        String printed = shell().run("java -cp \"$PRODUCT/lib/*:$FIXTURES/librarian.jar\" Librarian \"$PRODUCT\"")
                .exits(0)
                .out();

        assertThat(printed).isEqualTo(Files.readString(FIXTURES.resolve("librarian.txt")));
    }

    @Test
    void theSourcesOfBothStillCompile() throws Exception {
        shell().run("javac -proc:none -d classes -cp \"$PRODUCT/lib/*\" \"$FIXTURES\"/*.java")
                .exits(0);
    }

    private Shell shell() {
        return new Shell(folder).with("PRODUCT", product).with("FIXTURES", FIXTURES);
    }
}
