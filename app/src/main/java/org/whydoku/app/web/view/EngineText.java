package org.whydoku.app.web.view;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fits the engine's and the plugins' messages, which are English and made for the command line, to the page. */
public final class EngineText {
    private static final Pattern COMMAND_LINE = Pattern.compile("(?<![\\w'\"-])--[a-z][a-z-]+|`(?:whydoku|explain) ");
    /** The options that the page has fields for. */
    private static final Pattern FIELD =
            Pattern.compile("--(boxes|rules|from)(?: (none|[0-9]+x[0-9]+|(?!to |adds )[a-z][a-z,-]+))?");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[0-9]}");
    private static final int LONGEST_TRANSLATED = 600;
    private static final List<Translation> GERMAN = translations("engine_de.tsv");
    private static final List<Translation> DESCRIPTIONS = translations("descriptions_de.tsv");

    /** An English clause with {0}, {1} and so on in their order, and what to say for it. */
    private record Translation(Pattern english, String translated) {}

    private EngineText() {}

    /** Returns a message in the language, with the page's own fields in place of advice on options. */
    public static String forPage(String message, Locale locale) {
        List<String> clauses = new ArrayList<>();
        for (String clause : message.split("; ", -1)) {
            Matcher field = FIELD.matcher(clause);
            if (clauses.isEmpty() || !COMMAND_LINE.matcher(clause).find()) {
                clauses.add(inLanguage(clause, locale));
            } else if (field.find()) {
                String name = Words.get(locale, "field." + field.group(1));
                String value = field.group(2);
                clauses.add(
                        value == null
                                ? Words.get(locale, "field.see", name)
                                : Words.get(locale, "field.set", name, value));
            }
        }
        return String.join("; ", clauses);
    }

    /** Returns a message in the language. One that has no translation, such as a plugin's own, is quoted as English. */
    public static String inLanguage(String message, Locale locale) {
        if (!isGerman(locale) || message.isEmpty()) {
            return message;
        }
        return translated(message).orElseGet(() -> Words.get(locale, "in-english", message));
    }

    /** Returns what a plugin or its extension says of itself, in the language if it is a bundled one's. */
    public static String described(String description, Locale locale) {
        return DESCRIPTIONS.stream()
                .filter(each ->
                        isGerman(locale) && each.english().matcher(description).matches())
                .map(Translation::translated)
                .findFirst()
                .orElse(description);
    }

    private static boolean isGerman(Locale locale) {
        return locale.getLanguage().equals(Locale.GERMAN.getLanguage());
    }

    private static Optional<String> translated(String message) {
        if (message.length() > LONGEST_TRANSLATED) {
            return Optional.empty();
        }
        for (Translation each : GERMAN) {
            Matcher parts = each.english().matcher(message);
            if (parts.matches()) {
                return Optional.of(PLACEHOLDER.matcher(each.translated()).replaceAll(place -> {
                    String part = parts.group(place.group().charAt(1) - '0' + 1);
                    return Matcher.quoteReplacement(translated(part).orElse(part));
                }));
            }
        }
        return Optional.empty();
    }

    private static List<Translation> translations(String resource) {
        try (InputStream in = Objects.requireNonNull(EngineText.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", 2))
                    .map(columns -> new Translation(patternOf(columns[0]), columns[1]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Pattern patternOf(String english) {
        return Pattern.compile(Arrays.stream(PLACEHOLDER.split(english, -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(.+?)")));
    }
}
