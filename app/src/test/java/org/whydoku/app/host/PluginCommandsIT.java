package org.whydoku.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;

class PluginCommandsIT {
    @TempDir
    Path folder;

    private Whydoku whydoku;
    private Path installed;

    @BeforeEach
    void start() {
        whydoku = new Whydoku(folder.resolve("home"));
        installed = whydoku.home().plugins();
    }

    @Test
    void everyBundledPluginLoads() {
        assertThat(whydoku.run("plugins", "list", "--format", "json").exits(0).lines())
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line).contains("\"state\":\"loaded\""));
    }

    @Test
    void installsDisablesEnablesAndRemoves() throws IOException {
        assertThat(install(PluginJar.idle("extra")).exits(0).out())
                .contains("Installed extra 1.0.0", "technique 'extra'", "runs with your rights");
        assertThat(techniques()).contains("extra");

        whydoku.run("plugins", "disable", "extra").exits(0);
        assertThat(techniques()).doesNotContain("extra");
        assertThat(whydoku.run("plugins", "list").out()).containsPattern("extra +1.0.0 +installed +disabled");

        whydoku.run("plugins", "enable", "extra").exits(0);
        assertThat(techniques()).contains("extra");

        whydoku.run("plugins", "remove", "extra").exits(0);
        assertThat(installed).isEmptyDirectory();
    }

    @Test
    void aNewerVersionReplacesTheOldUnderAnyFileName() throws IOException {
        install(PluginJar.idle("extra")).exits(0);
        Files.move(installed.resolve("extra.jar"), installed.resolve("by-hand.jar"));

        Result result = install(PluginJar.idle("extra").attribute("Plugin-Version", "1.10.0"));

        assertThat(result.exits(0).out()).contains("extra 1.10.0 in place of 1.0.0");
        assertThat(installed.toFile().list()).containsExactly("extra.jar");
    }

    @Test
    void aRefusedJarLeavesTheOldOneAsItWas() throws IOException {
        install(PluginJar.idle("extra").attribute("Plugin-Version", "1.10.0")).exits(0);
        byte[] before = Files.readAllBytes(installed.resolve("extra.jar"));

        assertThat(install(PluginJar.idle("extra")
                                .attribute("Plugin-Version", "2.0.0")
                                .strategy("pointing", "", ""))
                        .exits(1)
                        .err())
                .contains("was not installed", "'pointing' is already offered by the plugin 'basics'", "Remedy");
        assertThat(install(PluginJar.idle("extra").attribute("Plugin-Version", "1.9.0"))
                        .exits(1)
                        .err())
                .contains("--force");
        assertThat(install(PluginJar.idle("fish")).exits(1).err()).contains("'fish' is taken");
        assertThat(whydoku.run("plugins", "install", "missing.jar").exits(1).err())
                .contains("cannot read missing.jar");

        assertThat(installed.toFile().list()).containsExactly("extra.jar");
        assertThat(installed.resolve("extra.jar")).hasBinaryContent(before);
    }

    @Test
    void anInstalledTechniqueKeepsAnIdThatWasBundledLaterAndSpeaksOneLanguage() throws IOException {
        String single = "for (int cell = 0; cell < 81; cell++) if (Digits.count(board.candidates(cell)) == 1)"
                + " findings.step().cellTruth(\"cell\", cell).place(cell, Digits.first(board.candidates(cell))).report();";
        PluginJar mine = new PluginJar("mine")
                .strategy("m-wing", "", single)
                .tamper(entries -> entries.put(
                        "sample/messages.properties",
                        "m-wing.step=In my view, {conclusion}.".getBytes(StandardCharsets.UTF_8)));
        install(mine).exits(0);

        assertThat(whydoku.run("techniques").out())
                .containsPattern("m-wing +easy +0 +1 +mine")
                .contains("s-wing");
        assertThat(whydoku.run("hint", "12345678" + ".".repeat(73), "--only", "m-wing", "--lang", "de")
                        .out())
                .contains("In my view, r1c9 is 9.");
    }

    @Test
    void aBrokenJarIsNamedAndCanBeRemoved() throws IOException {
        Files.writeString(Files.createDirectories(installed).resolve("broken.jar"), "not a jar");

        assertThat(whydoku.run("count", Whydoku.EASY).exits(0).err()).contains("broken.jar is not loaded");
        assertThat(whydoku.run("plugins", "list").out()).contains("FAILED", "cause:", "remedy:");
        whydoku.run("plugins", "remove", "broken").exits(0);
        assertThat(installed).isEmptyDirectory();
    }

    @Test
    void aBundledPluginCanBeDisabledButNotRemoved() {
        assertThat(whydoku.run("plugins", "remove", "fish").exits(1).err()).contains("plugins disable fish");
        assertThat(whydoku.run("plugins", "disable", "fsh").exits(1).err()).contains("there is no plugin 'fsh'");

        whydoku.run("plugins", "disable", "fish").exits(0);
        assertThat(techniques()).contains("naked-single").doesNotContain("swordfish");
    }

    @Test
    void testNamesTheFaultAndAPositionThatShowsItAgain() throws IOException {
        Path liar = new PluginJar("liar")
                .strategy("liar", "", "findings.step().cellTruth(\"cell\", 0).eliminateAll(0, -1).report();")
                .writeTo(folder);

        Result result = whydoku.run("plugins", "test", liar.toString(), "--puzzles", "0");

        assertThat(result.exits(1).out()).contains("technique 'liar': FAILED", "invalid proof", "liar 1.0.0 FAILED.");
        assertThat(installed).doesNotExist();
        String position = result.out()
                .split("smallest position: ", -1)[1]
                .lines()
                .findFirst()
                .orElseThrow();
        whydoku.run("plugins", "install", liar.toString()).exits(0);
        assertThat(whydoku.run("hint", position, "--only", "liar", "--all").err())
                .contains("invalid proof");
    }

    @Test
    void testPassesWithAWarningUnlessStrict() throws IOException {
        String idle = PluginJar.idle("idle").writeTo(folder).toString();

        assertThat(whydoku.run("plugins", "test", idle, "--puzzles=0", "--format=json", "--also", Whydoku.EASY)
                        .exits(0)
                        .out())
                .contains("\"passed\":true", "\"fired\":0", "\"kind\":\"no-result\"");
        whydoku.run("plugins", "test", idle, "--puzzles=0", "--strict").exits(1);
        assertThat(whydoku.run("plugins", "test", idle, "--also", "12").exits(1).err())
                .contains("--also 12: line 1");
    }

    @Test
    void aPositionOfOnesOwnMayHaveTheKindThatIsBeingTested() {
        String turns = "src/test/resources/org/whydoku/app/release/2.0.0/home/plugins/turns.jar";
        String position = """
                {"givens": "1...............", "constraints": [{"kind": "turns", "cells": ["r1c1", "r1c2"]}]}""";

        assertThat(whydoku.run("plugins", "test", turns, "--puzzles=0", "--also", position)
                        .exits(0)
                        .out())
                .contains("constraint 'turns': passed");
    }

    private Result install(PluginJar jar) throws IOException {
        return whydoku.run("plugins", "install", jar.writeTo(folder).toString());
    }

    private String techniques() {
        return whydoku.run("techniques").exits(0).out();
    }
}
