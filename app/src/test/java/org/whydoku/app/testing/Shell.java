package org.whydoku.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.whydoku.home.Installation;

/** Runs scripts in {@code sh}, in a folder of the test's own, with the packaged {@code whydoku} on the path. */
public final class Shell {
    private static final int PATIENCE_MINUTES = 5;

    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();

    public Shell(Path folder) {
        this.folder = folder;
        Path installation = Installation.locate().folder();
        String maven = System.getProperty("maven.home") == null ? "" : System.getProperty("maven.home") + "/bin:";
        variables.put(
                "PATH",
                installation.resolve("bin") + ":" + Path.of(System.getProperty("java.home"), "bin") + ":" + maven
                        + System.getenv("PATH"));
        String repository = System.getProperty("maven.repository");
        variables.put(
                "MAVEN_OPTS",
                System.getenv().getOrDefault("MAVEN_OPTS", "") + " -XX:TieredStopAtLevel=1"
                        + (repository == null || repository.contains(" ") ? "" : " -Dmaven.repo.local=" + repository));
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        variables.put("WHYDOKU_HOME", folder.resolve("home").toString());
        variables.put("WHYDOKU_CACHE", installation.resolveSibling("cache").toString());
    }

    /** Sets a variable for all later scripts. */
    public Shell with(String name, Object value) {
        variables.put(name, value.toString());
        return this;
    }

    /** Runs a script, which stops at the first command that fails. */
    public Result run(String script) throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder("sh", "-e").directory(folder.toFile());
        // From a file, because an argument would pass through the encoding of this JVM's locale.
        builder.command()
                .add(Files.writeString(Files.createTempFile(folder, "script", ".sh"), script)
                        .toString());
        builder.environment().putAll(variables);
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("ends: %s", script)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
