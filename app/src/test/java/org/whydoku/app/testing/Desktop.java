package org.whydoku.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A player's machine: it has no Java on its path, and its browser only notes what it is asked to open. */
public final class Desktop implements AutoCloseable {
    private final Path folder;
    private final Path programs;
    private final Path opened;
    private final List<Process> started = new ArrayList<>();

    public Desktop(Path folder) throws IOException {
        this.folder = folder;
        programs = Files.createDirectory(folder.resolve("programs"));
        opened = Files.createFile(folder.resolve("opened.txt"));
        try (Stream<Path> usual = Files.list(Path.of("/usr/bin"))) {
            for (Path program : usual.toList()) {
                if (!program.endsWith("java") && !program.endsWith("xdg-open")) {
                    Files.createSymbolicLink(programs.resolve(program.getFileName()), program);
                }
            }
        }
        Path browser =
                Files.writeString(programs.resolve("xdg-open"), "#!/bin/sh\necho \"$1\" >>\"$HOME/opened.txt\"\n");
        assertThat(browser.toFile().setExecutable(true)).isTrue();
    }

    /** Returns a shell with the same programs and the same home. */
    public Shell shell() {
        return new Shell(folder).with("PATH", programs).with("JAVA_HOME", "").with("WHYDOKU_CACHE", "");
    }

    /** Starts a program as a menu does. */
    public Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().clear();
        builder.environment().put("PATH", programs.toString());
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("WHYDOKU_HOME", folder.resolve("home").toString());
        started.add(builder.start());
        return started.get(started.size() - 1);
    }

    /** Waits until the browser has been asked for so many addresses, and returns them. */
    public List<String> opened(int count) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        while (Files.readAllLines(opened).size() < count && System.nanoTime() - deadline < 0) {
            Thread.sleep(50);
        }
        List<String> addresses = Files.readAllLines(opened);
        assertThat(addresses).hasSize(count);
        return addresses;
    }

    /** Waits for a program to end by itself, and returns its exit status. */
    public static int statusOf(Process process) throws InterruptedException {
        assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("it ends").isTrue();
        return process.exitValue();
    }

    @Override
    public void close() throws IOException {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        // JUnit would warn of each link.
        try (Stream<Path> links = Files.list(programs)) {
            for (Path link : links.toList()) {
                Files.delete(link);
            }
        }
    }
}
