package org.whydoku.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.web.Puzzles.CLASSIC;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Desktop;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.web.Api;

/** What the profile "installer" makes, unpacked on a machine without Java. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(named = "whydoku.installer", matches = ".+")
class InstallerIT {
    private static Path archived;
    private static Path system;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack(@TempDir Path outside) throws Exception {
        Path place = Files.createDirectory(outside.resolve("my programs"));
        new Shell(place)
                .with("MADE", System.getProperty("whydoku.installer"))
                .run("""
                tar xzf "$MADE"/*.tar.gz
                dpkg-deb --raw-extract "$MADE"/*.deb system""")
                .exits(0);
        archived = place.resolve("whydoku-" + System.getProperty("whydoku.version"));
        system = place.resolve("system");
    }

    @Test
    void theArchiveWritesAndReadsPicturesWithItsOwnRuntime() throws Exception {
        try (Desktop desktop = new Desktop(folder)) {
            Shell shell = shell(desktop).with("P", CLASSIC).with("WHYDOKU_CACHE", folder.resolve("cache"));
            shell.run("""
                    if command -v java; then exit 1; fi
                    "$WHYDOKU" convert $P --to png -o puzzle.png
                    "$WHYDOKU" convert $P --to pdf --write-option answers=false -o puzzle.pdf
                    "$WHYDOKU" explain $P --lang de --log log.json -o lesson.pdf""").exits(0);
            saveAsJpeg(folder.resolve("puzzle.png"), folder.resolve("photo.jpg"));

            // Another Java that the player happens to have must not matter.
            Result read = shell.with("JAVA_HOME", folder).run("""
                    "$WHYDOKU" convert photo.jpg --to line
                    "$WHYDOKU" convert puzzle.pdf --to line""");

            assertThat(read.exits(0).lines()).containsExactly(CLASSIC, CLASSIC);
            assertThat(read.err()).isEmpty();
            assertThat(Files.readAllBytes(folder.resolve("lesson.pdf"))).startsWith('%', 'P', 'D', 'F');
            assertThat(folder.resolve("log.json")).isNotEmptyFile();
            assertThat(archived.resolve("runtime/legal/java.base/LICENSE"))
                    .content()
                    .contains("GNU General Public");
        }
    }

    @Test
    void aThirdPartysPluginMayUseAllOfJavaSe() throws Exception {
        new PluginJar("dated").extension("RatingScale", """
                        public String id() { return "dated"; }
                        public String description() {
                            java.util.random.RandomGenerator.of("L64X128MixRandom");
                            return String.format(Locale.GERMAN, "%tB", java.sql.Date.valueOf("2020-03-01")) + " "
                                    + java.net.http.HttpClient.Version.HTTP_2;
                        }
                        public Rating rate(Position position, Map<String, String> options, Services services) {
                            throw new IllegalArgumentException(description());
                        }""").writeTo(folder);
        try (Desktop desktop = new Desktop(folder)) {
            Result result = shell(desktop).with("P", CLASSIC).run("""
                    "$WHYDOKU" plugins new mine
                    "$WHYDOKU" plugins test "${WHYDOKU%/bin/*}/plugins/score.jar"
                    "$WHYDOKU" plugins install dated.jar
                    "$WHYDOKU" rate $P --scale dated 2>&1 || :""");

            assertThat(result.exits(0).out()).contains("März HTTP_2");
            assertThat(folder.resolve("mine/sdk/whydoku-api.jar")).isNotEmptyFile();
        }
    }

    @Test
    void thePackageAddsAMenuEntryAndACommandAndTakesThemAwayAgain() throws Exception {
        try (Desktop desktop = new Desktop(folder)) {
            Shell shell = desktop.shell().with("DPKG_ROOT", system).with("P", CLASSIC);

            Result result = shell.run("""
                    cd "$DPKG_ROOT"
                    DEBIAN/postinst configure
                    ".$(readlink usr/bin/whydoku)" count $P
                    cat ".$(readlink usr/share/applications/whydoku.desktop)" DEBIAN/control
                    DEBIAN/prerm remove
                    find usr ! -type d >&2""");

            assertThat(result.exits(0).lines())
                    .contains("1", "Exec=/opt/whydoku/bin/Whydoku", "Icon=/opt/whydoku/lib/Whydoku.png")
                    .filteredOn(line -> line.startsWith("Depends:"))
                    .singleElement()
                    .asString()
                    .contains("xdg-utils")
                    .doesNotContain("jdk", "jre");
            assertThat(result.err()).isEmpty();
            assertThat(system.resolve("opt/whydoku/lib/Whydoku.png")).isNotEmptyFile();
        }
    }

    @Test
    void theMenuEntryOpensOneWorkbenchWhichThePageCanQuit() throws Exception {
        String entry = system.resolve("opt/whydoku/bin/Whydoku").toString();
        try (Desktop desktop = new Desktop(folder)) {
            Process first = desktop.start(entry);
            String address = desktop.opened(1).get(0);
            Api api = new Api(address);
            assertThat(Api.techniquesOf(api.analyse(api.game(CLASSIC), Map.of("kind", "path"))))
                    .hasSize(51);

            assertThat(Desktop.statusOf(desktop.start(entry))).isZero();
            assertThat(desktop.opened(2)).isEqualTo(List.of(address, address));

            assertThat(api.send("POST", "/api/v1/quit", new byte[0]).statusCode())
                    .isEqualTo(204);
            assertThat(Desktop.statusOf(first)).isZero();
        }
    }

    private static void saveAsJpeg(Path png, Path jpeg) throws IOException {
        BufferedImage drawn = ImageIO.read(png.toFile());
        BufferedImage opaque = new BufferedImage(drawn.getWidth(), drawn.getHeight(), BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(drawn, 0, 0, Color.WHITE, null);
        ImageIO.write(opaque, "jpeg", jpeg.toFile());
    }

    private static Shell shell(Desktop desktop) {
        return desktop.shell().with("WHYDOKU", archived.resolve("bin/whydoku"));
    }
}
