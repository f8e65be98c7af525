package org.whydoku.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plugins' English words that reach the German page are translated by their text, so rewording one shows here. */
class GermanIT {
    private static Server server;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        server = new Server(home);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static JsonNode inGerman(String method, String path, String body) {
        return Api.parse(server.api()
                .send(method, "/api/v1" + path, body.getBytes(UTF_8), "Accept-Language", "de")
                .body());
    }

    @Test
    void allThatIsBundledIsDescribedInGerman() {
        JsonNode english = server.api().get("/catalogue");
        JsonNode german = inGerman("GET", "/catalogue", "");
        for (String list : List.of("plugins", "writers", "exporters", "scales")) {
            assertThat(german.get(list).findValuesAsText("description"))
                    .isNotEmpty()
                    .doesNotContainAnyElementsOf(english.get(list).findValuesAsText("description"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cage          | r1c1 r1c2                | "sum": 9     | 2 verschiedene Ziffern ergeben 3 bis 7
            cage          | r1c1 r1c2                | "sum": "x"   | braucht eine ganze Zahl, nicht „x“
            cage          | r1c1 r1c2 r1c3 r1c4 r2c1 | ''           | hat 5 Zellen, es gibt aber nur 4 Ziffern
            thermometer   | r1c1                     | ''           | braucht mindestens zwei Zellen
            sandwich      | r1c1 r1c2 r1c3 r1c4      | "sum": 4     | lässt sich auf keine Weise füllen
            little-killer | r1c1 r1c2                | "sum": 4     | braucht eine Diagonale
            quadruple     | r1c1 r1c2 r2c1 r2c2      | "digits": 7  | Ziffern von 1 bis 4, nicht „7“
            """)
    void aSettersSlipIsNamedInGerman(String kind, String cells, String parameters, String cause) {
        String request = """
                {"draft": true, "position": {"givens": "................",
                 "constraints": [{"kind": "%s", "cells": ["%s"], "parameters": {%s}}]}}""".formatted(kind, cells.replace(" ", "\", \""), parameters);

        assertThat(inGerman("POST", "/check", request).get("plain").asText()).contains("Bedingung bei r1c1", cause);
    }
}
