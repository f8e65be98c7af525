package org.whydoku.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Manual;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.home.Installation;

/** The archives, unpacked outside the checkout in a folder with an awkward name. */
class DistributionIT {
    private static final String TOP = "whydoku-" + System.getProperty("whydoku.version");
    private static final Path TARGET = Installation.locate().folder().getParent();

    private static Path unpacked;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack(@TempDir Path outside) throws Exception {
        Path place = Files.createDirectory(outside.resolve("my programs [1] & more"));
        new Shell(place)
                .with("ARCHIVE", TARGET.resolve(TOP + ".tar.gz"))
                .run("tar xzf \"$ARCHIVE\"")
                .exits(0);
        unpacked = place.resolve(TOP);
    }

    @Test
    void explainsThroughLinksFromAReadOnlyFolder() throws Exception {
        Files.createSymbolicLink(folder.resolve("absolute"), unpacked.resolve("bin/whydoku"));
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("bin")).resolve("why"), Path.of("../absolute"));
        Set<String> before = filesIn(unpacked);

        // A cache that cannot be made must not matter either.
        Result result =
                shell().with("WHYDOKU_CACHE", folder.resolve("absolute/cache")).run("""
                chmod -R a-w "$UNPACKED"
                trap 'chmod -R u+w "$UNPACKED"; rm bin/why absolute' EXIT
                bin/why explain %s --format json | bin/why verify -
                bin/why plugins new mine""".formatted(EASY));

        assertThat(result.exits(0).err()).isEmpty();
        assertThat(folder.resolve("mine/sdk/whydoku-api.jar")).isWritable().isNotEmptyFile();
        assertThat(filesIn(unpacked)).isEqualTo(before);
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void bothArchivesHoldTheSameFiles() throws IOException {
        assertThat(entriesOf(TARGET.resolve(TOP + ".zip")).map(name -> name.substring(TOP.length() + 1)))
                .containsExactlyInAnyOrderElementsOf(filesIn(unpacked))
                .contains("bin/whydoku.cmd", "plugins/basics.jar", "docs/plugins.md", "README.md")
                .doesNotContain("plugins/broken-wing.jar");
        assertThat(Files.readString(unpacked.resolve("bin/whydoku.cmd"))).startsWith("@echo off\r\n");
    }

    @Test
    void completesCommandsAndOptions() throws Exception {
        Files.writeString(folder.resolve("complete.bash"), """
                source "$UNPACKED/completion/whydoku.bash"
                offer() {
                  COMP_WORDS=(whydoku "$@") COMP_CWORD=$# COMP_LINE="whydoku $*"
                  _complete_whydoku
                  echo "${COMPREPLY[*]}"
                }
                offer plugins ins
                offer explain --no-g
                """);

        assertThat(shell().run("bash complete.bash").exits(0).lines()).containsExactly("install", "--no-guess");
    }

    @Test
    void theLibraryExampleRunsAsTheManualSays() throws Exception {
        Manual.section("library.md", "Example").follow(shell().with("WHYDOKU", unpacked), folder);
    }

    private Shell shell() {
        return new Shell(folder).with("UNPACKED", unpacked);
    }

    private static Stream<String> entriesOf(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList().stream();
        }
    }

    private static Set<String> filesIn(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return new TreeSet<>(paths.filter(Files::isRegularFile)
                    .map(path -> root.relativize(path).toString())
                    .toList());
        }
    }
}
