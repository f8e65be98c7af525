package org.whydoku.app.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** Those whose Javadoc said so in the release. */
    private static final Set<String> HOST_ONLY = Stream.of(
                    "export.Frame",
                    "export.Picture",
                    "export.Picture$Arrow",
                    "export.Report",
                    "export.ReportStep",
                    "format.Input",
                    "format.Output",
                    "generate.Request",
                    "service.LogicPath",
                    "service.Services",
                    "service.SolutionCounter",
                    "strategy.Board",
                    "strategy.Findings",
                    "strategy.StepBuilder")
            .map(name -> "org.whydoku.api." + name)
            .collect(Collectors.toSet());

    private final Path product = Installation.locate().folder();

    @TempDir
    Path folder;

    @Test
    void everyOfferedTypeIsCompatibleInBinaryAndInSource() throws IOException {
        if (System.getProperty("release.record") != null) {
            OfferedTypes.record(Path.of(System.getProperty("release.record")), Path.of("target/offered.jar"));
        }
        Map<Boolean, List<Path>> own = OfferedTypes.librariesOf(product).stream()
                .collect(Collectors.partitioningBy(
                        jar -> jar.getFileName().toString().startsWith("whydoku")));

        // The version is the one constant that is meant to move.
        assertThat(Breaks.between(FIXTURES.resolve("offered.jar"), own.get(true), own.get(false), HOST_ONLY))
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
