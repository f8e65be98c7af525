package org.whydoku.app.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.json.JsonValue;

class ScaffoldIT {
    // But for the first, each id would make a name that does not compile.
    private static final Map<String, String> KINDS = Map.of(
            "my-pair",
            "strategy",
            "random",
            "generator",
            "puzzle",
            "format",
            "new",
            "exporter",
            "3d",
            "scale",
            "parity",
            "constraint");

    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder.resolve("home"));
    }

    @Test
    void everyKindBuildsPassesItsTestAndWorksOnceInstalled() throws Exception {
        Path projects = folder.resolve("my projects");
        KINDS.forEach((id, kind) -> whydoku.run(
                        "plugins",
                        "new",
                        id,
                        "--kind",
                        kind,
                        "--in",
                        projects.toString(),
                        "--toolkit=" + id.equals("my-pair"))
                .exits(0));
        // One Maven builds them all, which saves its start each time.
        String modules =
                KINDS.keySet().stream().map(id -> "<module>" + id + "</module>").collect(Collectors.joining());
        Files.writeString(
                projects.resolve("pom.xml"),
                "<project><modelVersion>4.0.0</modelVersion><groupId>all</groupId><artifactId>all</artifactId>"
                        + "<version>1</version><packaging>pom</packaging><modules>" + modules + "</modules></project>");

        Result build = new Shell(folder).run("cd 'my projects' && mvn -B package -DforkCount=0");

        assertThat(build.exits(0).lines())
                .filteredOn(line -> line.endsWith("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0"))
                .hasSameSizeAs(KINDS.keySet());
        for (String id : KINDS.keySet()) {
            whydoku.run(
                            "plugins",
                            "install",
                            projects.resolve(id + "/target/" + id + ".jar").toString())
                    .exits(0);
        }
        try (ZipFile jar =
                new ZipFile(projects.resolve("my-pair/target/my-pair.jar").toFile())) {
            assertThat(jar.getEntry("org/whydoku/toolkit/CellSet.class")).isNotNull();
        }
        assertTheTechniqueAppearsEverywhere();
        assertThat(output("count", output("generate", "--generator", "random").strip()))
                .isEqualTo("1\n");
        String slashed = output("convert", EASY, "--to", "puzzle");
        assertThat(slashed).startsWith("puzzle: .67...2../.8.2.4..3/");
        assertThat(output("convert", slashed, "--to", "line")).isEqualTo(EASY + "\n");
        assertThat(output("explain", EASY, "--format", "new")).startsWith("[ ] 1. ");
        assertThat(output("rate", EASY, "--scale", "3d")).matches("\\S{81} [1-3]\n");
        assertTheKindIsSearchedExplainedAndOutlivesItsPlugin();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | ../up                       | is not lower-case letters",
                "2 | fine --kind killer          | --kind",
                "2 | fine --package org.int      | cannot be a plugin's Java package",
                "2 | fine --package org.pf4j.own | cannot be a plugin's Java package",
                "1 | pointing                    | the bundled plugin 'basics' has the id",
                "1 | guess                       | the solver itself has",
                "1 | taken                       | is there already"
            })
    void aRefusalWritesNothing(int status, String arguments, String message) throws IOException {
        Path taken = Files.createDirectory(folder.resolve("taken"));

        Result result =
                whydoku.run(("plugins|new|--in|" + folder + "|" + arguments.replace(' ', '|')).split("\\|", -1));

        assertThat(result.exits(status).err()).contains(message);
        assertThat(folder.toFile().list()).containsExactly("taken");
        assertThat(taken).isEmptyDirectory();
    }

    private void assertTheKindIsSearchedExplainedAndOutlivesItsPlugin() {
        String puzzle = """
                {"givens": "1...............", "constraints": [{"kind": "parity", "cells": ["r1c1", "r1c2", "r1c3"]}]}""";
        assertThat(output("constraints")).containsPattern("parity +parity +Odd and even");
        // Of the 72 grids with 1 in r1c1, one in three has 3 in r1c3.
        assertThat(output("count", puzzle)).isEqualTo("24\n");
        assertThat(output("why", puzzle, "r1c2<>3")).contains("parity line at r1c1");
        String saved = output("convert", puzzle, "--to", "json").strip();

        output("plugins", "remove", "parity");

        assertThat(output("count", saved)).isEqualTo("24\n");
        assertThat(whydoku.run("count", puzzle).exits(1).err()).contains("the rule 'parity' is not supported");
    }

    private void assertTheTechniqueAppearsEverywhere() {
        String puzzle =
                output("generate", "--technique", "my-pair", "--seed", "1").strip();
        String trace = output("explain", puzzle, "--format", "json");
        JsonValue step = JsonValue.parse(trace).get("steps").items().stream()
                .filter(each -> each.get("technique").text().equals("my-pair"))
                .findFirst()
                .orElseThrow();
        JsonValue gone = step.get("eliminations").items().get(0);
        String fact = "r" + gone.get("row").number() + "c" + gone.get("column").number() + "<>"
                + gone.get("digit").number();
        String stuck = output("generate", "--technique", "my-pair", "--seed", "1", "--at-step");

        whydoku.feed(trace, "verify", "-").exits(0);
        assertThat(List.of(
                        output("techniques"),
                        output("hint", stuck),
                        output("hint", stuck, "--all"),
                        output("why", puzzle, fact),
                        output("explain", puzzle, "--format", "markdown"),
                        output("explain", puzzle, "--format", "forum")))
                .allSatisfy(text -> assertThat(text).contains("My pair"));
        assertThat(output("explain", puzzle, "--lang", "de")).contains("das Paar");
        assertThat(output("rate", puzzle, "--scale", "score", "--summary")).contains("my-pair");
    }

    private String output(String... arguments) {
        return whydoku.run(arguments).exits(0).out();
    }
}
