package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmUpIT {
    @Test
    void theLogHoldsOnlyTheHintsThatTheUserAskedFor(@TempDir Path home) throws IOException {
        Path log = home.resolve("log.jsonl");
        try (ServerProcess server = new ServerProcess(home, "--port", "0", "--quit-button", "--log", log.toString())) {
            server.api().analyse(server.api().game("..3.13....4....2"), Map.of("kind", "hint"));
            // The server quits only once it has warmed up.
            assertThat(server.quit()).isZero();
        }

        assertThat(Files.readAllLines(log))
                .filteredOn(line -> line.contains("org.whydoku.deduction"))
                .singleElement()
                .asString()
                .contains("..3.13....4....2");
    }
}
