package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.whydoku.home.Installation;

/** The packaged {@code whydoku serve} in a process of its own, with a small heap. */
final class ServerProcess implements AutoCloseable {
    private final Process process;
    private final Api api;

    ServerProcess(Path home, String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Installation.locate().libraries().resolve("whydoku.jar").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java, "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", jar, "serve", "--no-open");
        builder.command().addAll(List.of(arguments));
        builder.environment().put("WHYDOKU_HOME", home.toString());
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String greeting = process.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(greeting).matches("Whydoku is running at http://127\\.0\\.0\\.1:[0-9]+/.*");
        api = new Api(greeting.replaceAll(".* (http\\S+) .*", "$1"));
    }

    Api api() {
        return api;
    }

    /** Quits as the page's button does, and returns the exit status. */
    int quit() {
        assertThat(api.send("POST", "/api/v1/quit", new byte[0]).statusCode()).isEqualTo(204);
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    /** Kills the process as {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
