package org.whydoku.engine.narrate;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;

/** The texts of one package in one language, falling back to English key by key. Immutable. */
public final class Messages {
    private final Properties texts = new Properties();

    private Messages() {}

    /**
     * Loads {@code messages.properties} from the class's package, or the nearest one above it that has such a file,
     * through the class's own loader. Without one, or with a damaged one, there are no texts.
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

    public Optional<String> find(String key) {
        return Optional.ofNullable(texts.getProperty(key));
    }

    /** Returns the text with {@code {0}} to {@code {9}} replaced. The arguments are not searched for placeholders. */
    public String say(String key, Object... arguments) {
        String template = texts.getProperty(key);
        if (template == null) {
            throw new IllegalStateException("there is no text for '" + key + "'");
        }
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            text.append(template, from, open).append(arguments[template.charAt(open + 1) - '0']);
            from = open + 3;
        }
        return text.append(template, from, template.length()).toString();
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
