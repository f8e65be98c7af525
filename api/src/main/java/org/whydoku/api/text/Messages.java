package org.whydoku.api.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;

/**
 * The texts of one package in one language. What that language lacks is said in English, and never in the machine's
 * language. Immutable; loading reads files, so keep it.
 *
 * @since 1.1
 */
public final class Messages {
    private final Properties texts = new Properties();

    private Messages() {}

    /**
     * Loads {@code messages.properties} and {@code messages_LANGUAGE.properties}, in UTF-8, from the class's package or
     * the nearest one above it that has the first. Without such a file, or with a damaged one, there are no texts.
     */
    public static Messages near(Class<?> owner, Locale locale) {
        Messages messages = new Messages();
        String folder = "/" + owner.getPackageName().replace('.', '/');
        while (!messages.load(owner, folder + "/messages.properties") && !folder.isEmpty()) {
            folder = folder.substring(0, folder.lastIndexOf('/'));
        }
        if (!locale.getLanguage().equals("en")) {
            messages.load(owner, folder + "/messages_" + locale.getLanguage() + ".properties");
        }
        return messages;
    }

    /** Returns these texts, and the others' for the keys that these lack. */
    public Messages or(Messages others) {
        Messages both = new Messages();
        both.texts.putAll(others.texts);
        both.texts.putAll(texts);
        return both;
    }

    /** Returns a text as it is written. */
    public Optional<String> find(String key) {
        return Optional.ofNullable(texts.getProperty(key));
    }

    /**
     * Returns a text with its placeholders filled: {@code {0}} to {@code {9}} by that argument, and each {@code {}} by
     * the next one. All else stays as it is written, apostrophes and the arguments' own braces too.
     *
     * @throws IllegalStateException if there is no such text, or it asks for an argument that is not given
     */
    public String say(String key, Object... arguments) {
        String template = find(key).orElseThrow(() -> new IllegalStateException("there is no text for '" + key + "'"));
        StringBuilder text = new StringBuilder();
        int from = 0;
        int next = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            boolean numbered = template.startsWith("}", open + 2) && isDigit(template.charAt(open + 1));
            if (numbered || template.startsWith("}", open + 1)) {
                int index = numbered ? template.charAt(open + 1) - '0' : next++;
                if (index >= arguments.length) {
                    throw new IllegalStateException("the text '" + key + "' has no argument " + index);
                }
                text.append(template, from, open).append(arguments[index]);
                from = template.indexOf('}', open) + 1;
            }
        }
        return text.append(template, from, template.length()).toString();
    }

    private static boolean isDigit(char symbol) {
        return symbol >= '0' && symbol <= '9';
    }

    private boolean load(Class<?> owner, String path) {
        try (InputStream in = owner.getResourceAsStream(path)) {
            if (in != null) {
                texts.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
            return in != null;
        } catch (IOException | IllegalArgumentException damaged) {
            return true;
        }
    }
}
