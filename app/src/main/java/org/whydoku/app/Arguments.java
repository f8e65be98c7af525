package org.whydoku.app;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.host.Host;
import org.whydoku.home.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Finds the command that a command line names, and sets its options. */
final class Arguments {
    /** The options of every command, which may also come before its name, and how many words each takes. */
    private static final Map<String, Integer> COMMON =
            Map.of("-v", 1, "--verbose", 1, "--threads", 2, "--lang", 2, "--log", 2);

    private static final int LONGEST_OPTION = 32;

    private final Map<String, Class<? extends AppCommand>> commands = Commands.all();
    private List<String> rest;
    private String name = "";

    Arguments(List<String> arguments) {
        rest = new ArrayList<>(arguments);
    }

    /** Returns the command, or null if the line asked for help or the version, which is then written. */
    @Nullable
    AppCommand command(Terminal terminal) throws IOException {
        if (rest.get(0).equals("help")) {
            rest.set(0, "--help");
        }
        takeName();
        Class<? extends AppCommand> type = commands.get(name);
        if (type != null) {
            return parse(type, terminal);
        }
        if (rest.contains("--version") || rest.contains("-V")) {
            terminal.println("Whydoku " + Installation.version() + " (plugin API " + Host.API_VERSION + ")");
        } else if (rest.contains("--help") || rest.contains("-h")) {
            terminal.println(Help.overview(name));
        } else {
            throw new UsageException("a command is missing; there are " + String.join(", ", followers()));
        }
        return null;
    }

    /** Returns the command line that shows the help that fits. */
    String helpCommand() {
        return (name.isEmpty() ? "whydoku" : "whydoku " + name) + " --help";
    }

    private void takeName() {
        int place = 0;
        while (place < rest.size() && !commands.containsKey(name)) {
            String word = rest.get(place);
            if (isOptionLike(word)) {
                place += COMMON.getOrDefault(word, 1);
                continue;
            }
            String longer = name.isEmpty() ? word : name + " " + word;
            if (!commands.containsKey(longer) && !followers().contains(word)) {
                throw new UsageException(
                        "there is no command '" + longer + "'; there are " + String.join(", ", followers()));
            }
            name = longer;
            rest.remove(place);
        }
    }

    /** Returns the words that can follow the name so far. */
    private List<String> followers() {
        String prefix = name.isEmpty() ? "" : name + " ";
        List<String> words = new ArrayList<>();
        for (String known : commands.keySet()) {
            String word =
                    known.startsWith(prefix) ? known.substring(prefix.length()).split(" ", 2)[0] : null;
            if (word != null && !words.contains(word)) {
                words.add(word);
            }
        }
        return words;
    }

    private @Nullable AppCommand parse(Class<? extends AppCommand> type, Terminal terminal) throws IOException {
        CommandLine parser = Parsers.of("whydoku " + name, type);
        rest = parser.<AppCommand>getCommand().respelled(rest);
        refuseUnknownOptions(parser);
        try {
            if (parser.parseArgs(rest.toArray(new String[0])).isUsageHelpRequested()) {
                terminal.println(Help.of(parser));
                return null;
            }
        } catch (ParameterException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        return parser.getCommand();
    }

    /** A puzzle may begin with a hyphen, so the parser takes what it does not know as one. A mistyped option is not. */
    private void refuseUnknownOptions(CommandLine parser) {
        Map<String, OptionSpec> options = parser.getCommandSpec().optionsMap();
        for (int place = 0; place < rest.size() && !rest.get(place).equals("--"); place++) {
            String word = rest.get(place);
            String option = word.split("=", 2)[0];
            OptionSpec known = options.get(option);
            if (known != null) {
                place += option.equals(word) ? known.arity().min() : 0;
            } else if (isOptionLike(word)
                    && !parser.getCommandSpec().negatedOptionsMap().containsKey(option)) {
                throw new UsageException("there is no option " + option + Help.suggestion(option, options.keySet()));
            }
        }
    }

    private static boolean isOptionLike(String word) {
        String option = word.split("=", 2)[0];
        int start = option.startsWith("--") ? 2 : 1;
        return option.startsWith("-")
                && option.length() > start
                && option.length() <= LONGEST_OPTION
                && Character.isLetter(option.charAt(start));
    }
}
