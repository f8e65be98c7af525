package org.whydoku.app;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.host.Host;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;

/** Runs typical commands for no one, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private static final String PUZZLE =
            ".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94";
    private static final List<String> COMMAND_LINES = List.of(
            "explain - --threads 1",
            "explain - --format json --threads 2",
            "hint -",
            "rate - --scale score",
            "rate - --format json",
            "count -",
            "solve -",
            "convert - --to json");

    /** Kept to the end, since classes that have been unloaded are not archived. */
    private static @Nullable Host host;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Installation installation = Installation.locate();
        // The user's own plugins and settings stay out of it.
        Home nowhere = new Home(installation.libraries().resolve("no-home"));
        Main.prepareProcess(Terminal.ofProcess());
        // Java archives a plugin's classes only if one loader has them all. This load also writes the index.
        host = new Context(Terminal.ofProcess(), nowhere, installation, 1, null).host();
        for (String line : COMMAND_LINES) {
            // Wrapped, the bytes are read as a pipe is: by waiting for more.
            InputStream in = new BufferedInputStream(new ByteArrayInputStream(PUZZLE.getBytes(StandardCharsets.UTF_8)));
            Terminal terminal = new Terminal(in, OutputStream.nullOutputStream(), System.err);
            AppCommand command = new Arguments(List.of(line.split(" ", -1))).command(terminal);
            Objects.requireNonNull(command).execute(terminal, nowhere, installation, host);
        }
        // Reading the index takes classes too.
        new Context(Terminal.ofProcess(), nowhere, installation, 1, null).newEngine();
    }
}
