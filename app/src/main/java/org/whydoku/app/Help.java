package org.whydoku.app;

import java.util.Collection;
import java.util.Map;
import org.whydoku.app.cli.AppCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;

/** The texts of {@code --help}. */
final class Help {
    private static final int WIDTH = 100;
    private static final int SHARED_START = 5;

    private Help() {}

    /** Lists the commands of a group, or all of them for "". */
    static String overview(String group) {
        StringBuilder text = new StringBuilder("""
                Whydoku solves Sudoku, and shows a checked reason for every step.

                Usage: whydoku COMMAND [OPTIONS]     (with no command, the workbench opens)

                """);
        for (Map.Entry<String, Class<? extends AppCommand>> command :
                Commands.all().entrySet()) {
            if (command.getKey().startsWith(group)) {
                Command about = command.getValue().getAnnotation(Command.class);
                String summary = about == null || about.description().length == 0 ? "" : about.description()[0];
                text.append(String.format("  %-16s %s", command.getKey(), summary))
                        .append('\n');
            }
        }
        return text
                + "\n`whydoku COMMAND --help` lists a command's options, and `whydoku --version` tells the version.";
    }

    /** Describes one command. */
    static String of(CommandLine parser) {
        parser.getCommandSpec()
                .usageMessage()
                .width(WIDTH)
                .longOptionsMaxWidth(28)
                .abbreviateSynopsis(true);
        return parser.getUsageMessage(Ansi.OFF).stripTrailing();
    }

    /** Returns a remark on the options that begin as a mistyped one does, or "" if there is none. */
    static String suggestion(String mistyped, Collection<String> options) {
        String start = ("--" + mistyped.replaceFirst("^-+", ""));
        String shared = start.substring(0, Math.min(start.length(), SHARED_START));
        String near = String.join(
                " or ", options.stream().filter(name -> name.startsWith(shared)).toList());
        return near.isEmpty() ? "" : "; did you mean " + near + "?";
    }
}
