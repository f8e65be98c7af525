package org.whydoku.app;

import java.util.Map;
import org.whydoku.app.cli.AppCommand;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Makes picocli's models of the commands. */
final class Parsers {
    private Parsers() {}

    /** Returns the parser of one command. */
    static CommandLine of(String name, Class<? extends AppCommand> type) {
        CommandLine parser = new CommandLine(type)
                .setCommandName(name)
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setUnmatchedOptionsArePositionalParams(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true);
        CommandSpec spec = parser.getCommandSpec();
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        return parser;
    }

    /** Returns a tree of all commands, which is slow to make. */
    static CommandLine tree() {
        CommandLine root = group("whydoku");
        for (Map.Entry<String, Class<? extends AppCommand>> command :
                Commands.all().entrySet()) {
            String[] words = command.getKey().split(" ", 2);
            CommandLine parent = root;
            if (words.length > 1) {
                if (!root.getSubcommands().containsKey(words[0])) {
                    root.addSubcommand(group(words[0]));
                }
                parent = root.getSubcommands().getOrDefault(words[0], root);
            }
            parent.addSubcommand(of(words[words.length - 1], command.getValue()));
        }
        return root;
    }

    private static CommandLine group(String name) {
        return new CommandLine(CommandSpec.create().name(name).mixinStandardHelpOptions(true));
    }
}
