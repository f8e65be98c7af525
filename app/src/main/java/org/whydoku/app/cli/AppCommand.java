package org.whydoku.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.host.Host;
import org.whydoku.app.log.Logging;
import org.whydoku.home.Home;
import org.whydoku.home.Installation;
import org.whydoku.home.Settings;
import picocli.CommandLine.Option;

/**
 * A command, with the options that all of them take. A subclass is public, carries picocli's {@code @Command} with a
 * name and a description, and has a line in {@code org.whydoku.app.Commands}. One that answers for each puzzle of an
 * input extends {@link PuzzleCommand} instead. Any other writes its results like this:
 *
 * <pre>{@code
 * @Mixin private final OutputOption output = new OutputOption();
 *
 * protected int run(Context context) throws IOException {
 *     try (ResultStream out = output.open(context)) {
 *         out.println(...);
 *         out.commit();
 *     }
 *     return DONE;
 * }
 * }</pre>
 *
 * {@code System.out} leads to standard error, so that no plugin or library can spoil the results.
 */
public abstract class AppCommand {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;

    private static final int MOST_THREADS = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to work on (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--lang", paramLabel = "en|de", description = "Language of explanations.")
    private @Nullable String language;

    @Option(
            names = {"-v", "--verbose"},
            description = "Log each deduction to standard error.")
    private boolean verbose;

    @Option(names = "--log", paramLabel = "FILE", description = "Log each deduction to a file, as JSON lines.")
    private @Nullable Path log;

    /**
     * Does the command's work, and returns the exit status. What it throws becomes one line on standard error: with
     * status 2 for a {@link UsageException}, and 1 for anything else. The messages of an {@link IOException}, an
     * {@link IllegalArgumentException} and a {@link java.util.concurrent.CancellationException} are shown as they are.
     */
    protected abstract int run(Context context) throws IOException;

    /** Returns the arguments as the parser is to see them, for a command that takes another program's spellings. */
    public List<String> respelled(List<String> arguments) {
        return arguments;
    }

    /** Runs the command, once its options are set. */
    public final int execute(Terminal terminal, Home home, Installation installation) throws IOException {
        return run(context(terminal, home, installation));
    }

    /** Runs the command with plugins that are already loaded. */
    public final int execute(Terminal terminal, Home home, Installation installation, Host host) throws IOException {
        return run(context(terminal, home, installation).using(host));
    }

    private Context context(Terminal terminal, Home home, Installation installation) throws IOException {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new UsageException("--threads must be from 1 to " + MOST_THREADS);
        }
        if (language != null && !Settings.LANGUAGES.contains(language)) {
            throw new UsageException(
                    "--lang must be " + String.join(" or ", Settings.LANGUAGES) + ", not '" + language + "'");
        }
        Logging.start(verbose, log, home);
        return new Context(terminal, home, installation, threads, language);
    }
}
