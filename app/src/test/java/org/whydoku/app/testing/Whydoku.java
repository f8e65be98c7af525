package org.whydoku.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.whydoku.app.Main;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.host.Host;
import org.whydoku.engine.Engine;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;

/** Runs command lines in this process, with the packaged plugins and a home folder of the test's own. */
public record Whydoku(Home home) {
    public static final String EASY =
            ".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94";

    public Whydoku(Path homeFolder) {
        this(new Home(homeFolder));
    }

    /** Returns an engine over the packaged plugins, which fails the test if one of them misbehaves. */
    public Engine engine() {
        return new Engine(Host.load(Installation.locate().plugins()).catalogue(), fault -> {
            throw new AssertionError(fault.message());
        });
    }

    public Result run(String... arguments) {
        return feed("", arguments);
    }

    /** Runs with this text as standard input. */
    public Result feed(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int status = Main.run(List.of(arguments), terminal, home, Installation.locate());
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
