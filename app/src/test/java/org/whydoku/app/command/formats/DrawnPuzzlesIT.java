package org.whydoku.app.command.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.engine.scene.RuleState;

/** Puzzles and their drawn rules as pictures, in books and in words. */
class DrawnPuzzlesIT {
    private static final String VARIANT = """
            {"givens": "..3.13....4....2", "constraints": [\
            {"kind": "cage", "cells": ["r1c1", "r1c2"], "parameters": {"sum": 6}},\
            {"kind": "whisper", "cells": ["r1c3", "r1c4"], "parameters": {"difference": 1}},\
            {"kind": "kropki", "cells": ["r3c4", "r4c4"], "parameters": {"dot": "black"}},\
            {"kind": "sandwich", "cells": ["r2c1", "r2c2", "r2c3", "r2c4"], "parameters": {"sum": 5}}]}
            """;

    @TempDir
    Path folder;

    @Test
    void aListBecomesOneImageForEachPuzzle() throws IOException {
        Path images = Files.createDirectory(folder.resolve("images"));
        String pattern = images.resolve("p-{n}.svg").toString();

        Result result = new Whydoku(folder)
                .feed(Whydoku.EASY + "\n" + VARIANT, "convert", "-", "-o", pattern)
                .exits(0);

        assertThat(result.out() + result.err()).isEmpty();
        assertThat(images.toFile().list()).containsExactlyInAnyOrder("p-001.svg", "p-002.svg");
        assertThat(images.resolve("p-002.svg"))
                .content(StandardCharsets.UTF_8)
                .contains("marked 1 differ by at least 1.");
    }

    @Test
    void aBlackDotStaysBlackOnADarkPage() {
        String svg = new Whydoku(folder)
                .feed(VARIANT, "convert", "-", "--to", "svg", "--write-option", "colors=dark")
                .exits(0)
                .out();

        assertThat(svg).containsPattern("<circle cx=\"350\" cy=\"300\"[^>]* fill=\"#000000\"");
    }

    @Test
    void textListsEachRuleWithItsCells() {
        for (String format : List.of("text", "markdown", "forum")) {
            assertThat(new Whydoku(folder)
                            .feed(VARIANT, "explain", "-", "--format", format)
                            .exits(0)
                            .out())
                    .contains("4 drawn rules", "Digits in a cage do not repeat", "6 cage: r1c1 r1c2");
        }
    }

    @Test
    void oneClueIsNamedInTheSingular() {
        Result result = new Whydoku(folder)
                .feed(VARIANT.replace("..3.13....4....2", "..3............."), "explain", "-", "--format", "text");

        assertThat(result.out()).contains("4 drawn rules, 1 clue").doesNotContain("1 clues");
    }

    @Test
    void aCagesCombinationsAreThoseThatItsCandidatesAllow() {
        Kinds kinds = new Whydoku(folder).engine().catalogue().kinds();
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int sum = 6 + random.nextInt(19);
            Geometry geometry = kinds.constrain(
                    Geometry.classic(), List.of(Clue.of("cage", 2, 3, 12).with("sum", sum)));
            Position.Builder builder = Position.builder(geometry);
            for (int cell : new int[] {2, 3, 12}) {
                builder.restrict(cell, 1 + random.nextInt(511));
            }
            Position position = builder.build();

            assertThat(RuleState.combinations(geometry.constraints().get(0), position))
                    .contains(byTrying(position, sum));
        }
    }

    private static List<String> byTrying(Position position, int sum) {
        Set<String> sets = new TreeSet<>();
        for (int first : Digits.toArray(position.candidates(2))) {
            for (int second : Digits.toArray(position.candidates(3))) {
                for (int third : Digits.toArray(position.candidates(12))) {
                    int set = Digits.of(first) | Digits.of(second) | Digits.of(third);
                    if (first + second + third == sum && Digits.count(set) == 3) {
                        sets.add(Digits.text(set));
                    }
                }
            }
        }
        return List.copyOf(sets);
    }
}
