package org.whydoku.app.command;

import java.io.IOException;
import java.net.BindException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.web.ServerOptions;
import org.whydoku.app.web.WebServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the workbench until it is stopped, or opens the one that is running already. */
@Command(name = "serve", description = "Open the workbench in a browser.")
public final class ServeCommand extends AppCommand {
    private static final int USUAL_PORT = 8081;
    private static final int PORTS_TRIED = 20;
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Port to listen on; 0 for any (default: 8081, or the next free one).")
    private @Nullable Integer port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Address to listen on (default: 127.0.0.1, this machine only).")
    private String address = ServerOptions.LOOPBACK;

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            split = ",",
            description = "Another name under which the server is reached, as through a proxy.")
    private List<String> allowedHosts = new ArrayList<>();

    @Option(names = "--no-open", description = "Do not open a browser.")
    private boolean noOpen;

    @Option(names = "--embed-only", description = "Offer only the compact board at /embed, for a public site.")
    private boolean embedOnly;

    @Option(names = "--quit-button", description = "Offer Quit on the page, for a start without a terminal.")
    private boolean quitButton;

    @Override
    protected int run(Context context) throws IOException {
        if (port != null && (port < 0 || port > LAST_PORT)) {
            throw new UsageException("--port must be from 0 to " + LAST_PORT);
        }
        ServerOptions options =
                new ServerOptions(address, port == null ? USUAL_PORT : port, allowedHosts, embedOnly, quitButton);
        try {
            if (embedOnly) {
                serveBoard(options, context);
            } else {
                serveWorkbench(options, context);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return DONE;
    }

    private void serveBoard(ServerOptions options, Context context) throws IOException, InterruptedException {
        try (WebServer server = listen(options, context)) {
            greet(server, context);
            server.serve();
        }
    }

    private void serveWorkbench(ServerOptions options, Context context) throws IOException, InterruptedException {
        try (RunningWorkbench running = new RunningWorkbench(context.home())) {
            Optional<String> earlier = running.earlier();
            if (earlier.isPresent() && takesAnyWorkbench()) {
                context.terminal().println("Whydoku is already running at " + earlier.get());
                openBrowser(earlier.get());
                return;
            }
            try (WebServer server = listen(options, context)) {
                running.announce(server.url());
                if (options.isOpenToOthers()) {
                    context.warn(
                            "there is no log-in: whoever can reach this address can read and change your saved games");
                }
                greet(server, context);
                if (!noOpen) {
                    openBrowser(server.url());
                }
                server.serve();
            }
        }
    }

    /** Whoever names an address, or wants no browser, means a server of their own. */
    private boolean takesAnyWorkbench() {
        return port == null && address.equals(ServerOptions.LOOPBACK) && allowedHosts.isEmpty() && !noOpen;
    }

    private static void greet(WebServer server, Context context) throws IOException {
        context.terminal().println("Whydoku is running at " + server.url() + " (Ctrl-C stops it)");
    }

    private WebServer listen(ServerOptions options, Context context) throws IOException {
        for (int tried = 0; ; tried++) {
            WebServer server = new WebServer(options.withPort(options.port() + tried), context);
            try {
                server.start();
                return server;
            } catch (BindException e) {
                server.close();
                if (port != null || tried == PORTS_TRIED) {
                    throw new IOException(
                            "cannot listen on " + address + ", port " + options.port() + ": " + e.getMessage()
                                    + "; choose another with --port, or any free one with --port 0",
                            e);
                }
            }
        }
    }

    private static void openBrowser(String url) {
        String system = System.getProperty("os.name");
        List<String> opener = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(opener)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noDesktop) {
            // The address has been printed, and can be opened by hand.
        }
    }
}
