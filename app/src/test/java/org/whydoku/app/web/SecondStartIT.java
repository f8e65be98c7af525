package org.whydoku.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Desktop;
import org.whydoku.home.Installation;

class SecondStartIT {
    @TempDir
    Path folder;

    @Test
    void aDoubleClickStartsOneWorkbenchAndACrashLeavesNothingInTheWay() throws Exception {
        try (Desktop desktop = new Desktop(folder)) {
            Process one = start(desktop);
            Process other = start(desktop);

            List<String> addresses = desktop.opened(2);
            assertThat(addresses.get(1)).isEqualTo(addresses.get(0));
            Process second = (Process)
                    CompletableFuture.anyOf(one.onExit(), other.onExit()).get(3, TimeUnit.MINUTES);
            assertThat(second.exitValue()).isZero();
            assertThat(second.inputReader(UTF_8).readLine())
                    .isEqualTo("Whydoku is already running at " + addresses.get(0));
            new Api(addresses.get(0)).refusal(405, "POST", "/quit", "");

            (second.equals(one) ? other : one).destroyForcibly().waitFor();
            Process afterCrash = start(desktop);
            assertThat(afterCrash.inputReader(UTF_8).readLine()).startsWith("Whydoku is running at");
        }
    }

    @Test
    void aHomeThatCannotBeWrittenDoesNotStopTheStart() throws Exception {
        Files.createFile(folder.resolve("home"));
        try (Desktop desktop = new Desktop(folder)) {
            start(desktop);

            assertThat(new Api(desktop.opened(1).get(0)).get("/catalogue").get("plugins"))
                    .isNotEmpty();
        }
    }

    private static Process start(Desktop desktop) throws IOException {
        return desktop.start(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Installation.locate().libraries().resolve("whydoku.jar").toString());
    }
}
