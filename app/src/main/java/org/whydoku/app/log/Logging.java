package org.whydoku.app.log;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.whydoku.home.Home;

/** Says whether there is a log. Starting Log4j takes longer than most commands, so ask here before touching it. */
public final class Logging {
    private static final String CONFIGURATION = "log4j2.configurationFile";

    private static volatile boolean on;

    private Logging() {}

    /** Spares SLF4J its search through every library. Call it before anything logs. */
    public static void prepare() {
        System.setProperty("slf4j.provider", "org.whydoku.app.log.LazyProvider");
        System.setProperty("slf4j.internal.verbosity", "WARN");
    }

    /** Starts Log4j if the user wants a log: on standard error, in a file, or by a configuration of their own. */
    public static void start(boolean verbose, @Nullable Path file, Home home) throws IOException {
        boolean configured = System.getProperty(CONFIGURATION) != null
                || System.getProperty("log4j.configurationFile") != null
                || System.getenv("LOG4J_CONFIGURATION_FILE") != null;
        if (!configured && Files.exists(home.logConfiguration())) {
            System.setProperty(CONFIGURATION, home.logConfiguration().toUri().toString());
            configured = true;
        }
        if (configured || verbose || file != null) {
            Log4jSetup.start(verbose, file);
            on = true;
        }
    }

    /** Returns whether Log4j has been started. */
    public static boolean isOn() {
        return on;
    }
}
