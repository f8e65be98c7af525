package org.whydoku.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.whydoku.home.Installation;

/** The build refuses a library that THIRD-PARTY.txt does not name. This does the same for fonts and data. */
class NoticesIT {
    private static final Installation INSTALLED = Installation.locate();
    private static final Path LICENCES = INSTALLED.folder().resolve("licenses");
    private static final Pattern PART_OF_THE_CODE = Pattern.compile(
            ".*(/|\\.class|\\.properties|/LICENSE)|META-INF/(MANIFEST.MF|NOTICE|extensions.idx|(services|maven)/.*)");
    /** The kinds of file that are written here. Another kind needs a line in the list, or a place in this pattern. */
    private static final Pattern OUR_OWN = Pattern.compile(
            "(org/whydoku|workbench)/(.*\\.(java|js|css|html|md|xml|json|tsv|txt)|icon.svg|.*/digits.model)");

    @Test
    void everyFontAndDataFileIsCredited() throws IOException {
        List<String> credited = column(1);
        List<Path> jars = new ArrayList<>(filesIn(INSTALLED.plugins()));
        filesIn(INSTALLED.libraries()).stream()
                .filter(jar -> jar.getFileName().toString().startsWith("whydoku"))
                .forEach(jars::add);

        for (Path jar : jars) {
            assertThat(entriesOf(jar))
                    .as("what app/src/main/dist/licenses/THIRD-PARTY.txt leaves out of %s", jar.getFileName())
                    .filteredOn(PART_OF_THE_CODE
                            .asMatchPredicate()
                            .or(OUR_OWN.asMatchPredicate())
                            .negate())
                    .filteredOn(name -> credited.stream().noneMatch(name::startsWith))
                    .isEmpty();
        }
    }

    @Test
    void everyLicenceIsThereAndIsNeeded() throws IOException {
        assertThat(filesIn(LICENCES))
                .allSatisfy(file -> assertThat(file).isNotEmptyFile())
                .map(file -> file.getFileName().toString())
                .filteredOn(name -> !name.equals("THIRD-PARTY.txt"))
                .hasSameElementsAs(column(2));
    }

    @Test
    void shadingKeepsTheNoticesOfAllLibraries() throws IOException {
        for (String plugin : List.of("pictures.jar", "visual-exporters.jar")) {
            try (ZipFile jar = new ZipFile(INSTALLED.plugins().resolve(plugin).toFile())) {
                assertThat(textOf(jar, "META-INF/NOTICE"))
                        .contains("  pdfbox-", "Apache PDFBox", "Apache FontBox", "Adobe Glyph List");
                assertThat(textOf(jar, "META-INF/LICENSE")).contains("Apache License", "Liberation Fonts");
            }
        }
    }

    private static List<String> column(int number) throws IOException {
        return Files.readAllLines(LICENCES.resolve("THIRD-PARTY.txt")).stream()
                .filter(line -> line.contains("|"))
                .flatMap(line -> Stream.of(line.split("\\|", -1)[number].strip().split(" ", -1)))
                .toList();
    }

    private static String textOf(ZipFile jar, String name) throws IOException {
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
    }

    private static List<String> entriesOf(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
