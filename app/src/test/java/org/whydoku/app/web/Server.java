package org.whydoku.app.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Terminal;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;

/** A workbench in this process, on a free loopback port, with the packaged plugins. */
public final class Server implements AutoCloseable {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final WebServer server;
    private final Api api;

    public Server(Path home) throws IOException {
        this(home, new ServerOptions(ServerOptions.LOOPBACK, 0, List.of(), false));
    }

    public Server(Path home, ServerOptions options) throws IOException {
        this(home, options, Duration.ofMinutes(5));
    }

    Server(Path home, ServerOptions options, Duration uploadTime) throws IOException {
        Terminal terminal = new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
        server = new WebServer(
                options, new Context(terminal, new Home(home), Installation.locate(), 1, null), uploadTime);
        server.start();
        api = new Api(server.url());
    }

    public Api api() {
        return api;
    }

    /** Returns what the server has written to standard error. */
    public String warnings() {
        return err.toString(StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        server.close();
    }
}
