package org.whydoku.app;

import java.io.IOException;
import java.net.URLConnection;
import java.util.List;
import java.util.Locale;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Failures;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.log.Logging;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;

/** Runs one command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Terminal terminal = Terminal.ofProcess();
        prepareProcess(terminal);
        int status;
        try {
            status = run(List.of(arguments), terminal, Home.locate(), Installation.locate());
        } catch (RuntimeException e) {
            terminal.tell(Failures.describe(e));
            status = AppCommand.FAILED;
        }
        System.exit(status);
    }

    /** Runs a command line in this process, and returns its exit status. */
    public static int run(List<String> arguments, Terminal terminal, Home home, Installation installation) {
        Arguments parsed = new Arguments(arguments.isEmpty() ? List.of(Commands.DEFAULT) : arguments);
        try {
            AppCommand command = parsed.command(terminal);
            return command == null ? AppCommand.DONE : command.execute(terminal, home, installation);
        } catch (UsageException e) {
            terminal.tell(Failures.describe(e));
            terminal.err().print("See `" + parsed.helpCommand() + "`.\n");
            return AppCommand.WRONG_USAGE;
        } catch (IOException | RuntimeException | Error e) {
            if (Failures.isClosedPipe(e)) {
                return AppCommand.DONE;
            }
            terminal.tell(Failures.describe(e));
            return AppCommand.FAILED;
        }
    }

    static void prepareProcess(Terminal terminal) {
        // The same input gives the same bytes, also from a plugin that formats by the default locale.
        Locale.setDefault(Locale.ROOT);
        System.setOut(terminal.err());
        System.setErr(terminal.err());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> terminal.tell(Failures.describe(failure)));
        // A cached jar would outlive a rescan of the plugins.
        URLConnection.setDefaultUseCaches("jar", false);
        // Converters by reflection for types that no option has, such as those of java.sql.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        // Exporters draw into files, and must not look for a screen.
        System.setProperty("java.awt.headless", "true");
        Logging.prepare();
    }
}
