package org.whydoku.spark;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** A command line of the job. Whatever is wrong with it is an {@link IllegalArgumentException} for the user. */
final class Arguments implements Serializable {
    private static final long serialVersionUID = 1L;

    /** An option that takes a value ends in "=". */
    private static final String COMMON = "output= format= timeout= per-task= boxes= rules=";

    private static final String READING = COMMON + " input-format= column= from=";
    private static final Map<String, String> OPTIONS = new TreeMap<>(Map.of(
            "rate", READING + " scale=",
            "count", READING + " limit=",
            "explain", READING + " no-guess lang=",
            "select",
                    READING + " uses= solved-by= level= rating= clues= symmetry= minimal one-step unique sort= reverse",
            "generate", COMMON + " count= seed= size= level= rating= clues= symmetry= minimal technique="));

    /** They change how the work is cut up or written, and not what is found. */
    private static final List<String> INCIDENTAL = List.of("output", "format", "per-task");

    private final String command;
    private final String input;
    private final TreeMap<String, String> values = new TreeMap<>();

    Arguments(String... arguments) {
        command = arguments.length == 0 ? "" : arguments[0];
        String known = OPTIONS.get(command);
        if (known == null) {
            throw new IllegalArgumentException(
                    "the first argument must be one of " + String.join(", ", OPTIONS.keySet()));
        }
        CommandLine line = parse(known, Arrays.copyOfRange(arguments, 1, arguments.length));
        for (Option option : line.getOptions()) {
            values.merge(option.getLongOpt(), option.getValue(""), (first, next) -> first + "," + next);
        }
        if (line.getArgList().size() != (generates() ? 0 : 1) || !has("output")) {
            throw new IllegalArgumentException(
                    "write " + command + (generates() ? "" : " INPUT") + " -o FOLDER [options]");
        }
        input = generates() ? "" : line.getArgList().get(0);
    }

    String command() {
        return command;
    }

    boolean generates() {
        return command.equals("generate");
    }

    String input() {
        return input;
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    @Nullable
    String get(String name) {
        return values.get(name);
    }

    String get(String name, String absent) {
        return values.getOrDefault(name, absent);
    }

    String oneOf(String name, String absent, String... choices) {
        if (!List.of(choices).contains(get(name, absent))) {
            throw new IllegalArgumentException("--" + name + " must be one of " + String.join(", ", choices));
        }
        return get(name, absent);
    }

    List<String> list(String name) {
        return has(name) ? List.of(get(name, "").split(",", -1)) : List.of();
    }

    long number(String name, long absent, long least) {
        String text = get(name, Long.toString(absent));
        try {
            if (Long.parseLong(text) >= least) {
                return Long.parseLong(text);
            }
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException("--" + name + " must be a whole number, not '" + text + "'", malformed);
        }
        throw new IllegalArgumentException("--" + name + " must be at least " + least);
    }

    /** An order may be impossible, so generating has a limit unless one is given. */
    @Nullable
    Duration timeout() {
        String seconds = generates() ? get("timeout", "60") : get("timeout");
        if (seconds != null && (!seconds.matches("\\d{1,9}(\\.\\d+)?") || Double.parseDouble(seconds) == 0)) {
            throw new IllegalArgumentException("--timeout must be a number of seconds above 0, not '" + seconds + "'");
        }
        return seconds == null ? null : Duration.ofNanos((long) (Double.parseDouble(seconds) * 1e9));
    }

    /** Returns what a run must have in common with the interrupted one that it continues. */
    String decisive() {
        Map<String, String> decisive = new TreeMap<>(values);
        decisive.keySet().removeAll(INCIDENTAL);
        return command + " " + decisive;
    }

    private CommandLine parse(String known, String[] arguments) {
        Options options = new Options();
        List<String> names = new ArrayList<>();
        for (String each : known.split(" ", -1)) {
            String name = each.replace("=", "");
            options.addOption(name.equals("output") ? "o" : null, name, each.endsWith("="), "");
            names.add("--" + name);
        }
        try {
            return DefaultParser.builder().setAllowPartialMatching(false).get().parse(options, arguments);
        } catch (ParseException wrong) {
            throw new IllegalArgumentException(
                    wrong.getMessage() + "; " + command + " takes " + String.join(", ", names), wrong);
        }
    }
}
