package org.whydoku.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.app.web.Api;
import org.whydoku.app.web.Server;
import org.whydoku.home.Installation;

/** Holds the packaged product to what release 2.0.0 offered and stored. That release wrote the fixtures: never write them again. */
class ReleaseTwoIT {
    private static final Path FIXTURES =
            Path.of("src/test/resources/org/whydoku/app/release/2.0.0").toAbsolutePath();

    @TempDir
    Path folder;

    private Whydoku whydoku;

    @BeforeEach
    void copyTheStoredWork() throws Exception {
        new Shell(folder)
                .with("FIXTURES", FIXTURES)
                .run("cp -R \"$FIXTURES/home\" \"$FIXTURES\"/rating/* .")
                .exits(0);
        whydoku = new Whydoku(folder.resolve("home"));
    }

    @Test
    void everyOfferedTypeIsCompatibleInBinaryAndInSource() throws IOException {
        assertThat(Breaks.since(
                        FIXTURES.resolve("offered.jar"), Installation.locate().folder()))
                .isEmpty();
    }

    @Test
    void aPositionOfEveryKindOpensBesideTheKindsPlugin() throws IOException {
        String stored;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(FIXTURES.resolve("positions.jsonl.gz")))) {
            stored = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }

        String read =
                whydoku.feed(stored, "convert", "-", "--to", "json").exits(0).out();

        assertThat(cluesOf(read)).hasSize(39).isEqualTo(cluesOf(stored));
    }

    @Test
    void itsInstalledKindOfConstraintStillExplains() {
        String position = """
                {"givens": "1...............", "constraints": [{"kind": "turns", "cells": ["r1c1", "r1c2"]}]}""";

        assertThat(whydoku.run("hint", position).exits(0).out()).contains("parity line", "r1c2 cannot be 3");
    }

    @Test
    void itsTracesAreAcceptedAndExported() {
        String traces = FIXTURES.resolve("traces.jsonl").toString();

        whydoku.run("verify", traces).exits(0);
        assertThat(whydoku.run("export", traces, "--format", "markdown")
                        .exits(0)
                        .out())
                .contains("Rule of 45", "Hidden Single");
    }

    @Test
    void itsGamesCourseAndSettingsOpenWhole() throws IOException {
        try (Server server = new Server(folder.resolve("home"))) {
            Api api = server.api();
            JsonNode killer = gameTitled("Käfige", api);
            assertThat(killer.at("/position/constraints")).isNotEmpty();
            assertThat(killer.at("/history/1/count").asInt()).isEqualTo(3);
            assertThat(killer.get("notes")).extracting(JsonNode::asText).containsExactly("The way in");
            assertThat(killer.at("/about/rules").asText()).isEqualTo("Cages add up.");

            JsonNode paper = gameTitled("On paper", api);
            assertThat(paper.at("/marks/centres").findValuesAsText("cell")).containsExactly("0", "3");
            assertThat(paper.at("/marks/corners").findValuesAsText("digit")).containsExactly("5");
            assertThat(paper.at("/history/3/technique").asText()).isEqualTo("own-step");

            assertThat(withId("hidden-single", api.get("/course").findParents("solved"))
                            .get("solved")
                            .asInt())
                    .isOne();
            assertThat(withId("x-wing", api.get("/catalogue").get("techniques"))
                            .get("on")
                            .asBoolean())
                    .isFalse();
            assertThat(server.warnings()).isEmpty();
        }
    }

    @Test
    void itsInterruptedRatingGoesOn() {
        String list = folder.resolve("list.txt").toString();
        Path rated = folder.resolve("rated.txt");

        Result resumed = whydoku.run("rate", list, "--summary", "--resume", "-o", rated.toString());

        assertThat(resumed.exits(0).err()).contains("resuming after puzzle").doesNotContain("warning");
        assertThat(rated).hasContent(whydoku.run("rate", list).out());
    }

    private static List<String> cluesOf(String positions) {
        return positions
                .lines()
                .map(line -> Api.parse(line).at("/constraints/0"))
                .map(clue -> clue.get("kind") + " " + clue.get("cells") + " " + clue.get("parameters"))
                .toList();
    }

    private static JsonNode gameTitled(String title, Api api) {
        List<JsonNode> games = api.get("/games").get("games").findParents("title");
        JsonNode listed = games.stream()
                .filter(game -> game.get("title").asText().equals(title))
                .findAny()
                .orElseThrow();
        return api.get("/games/" + listed.get("id").asText());
    }

    private static JsonNode withId(String id, Iterable<JsonNode> nodes) {
        for (JsonNode node : nodes) {
            if (node.get("id").asText().equals(id)) {
                return node;
            }
        }
        throw new AssertionError("there is no " + id);
    }
}
