package org.whydoku.toolkit.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Properties;

/** The words that exporters share, and one's own from {@code messages.properties} beside a class. Immutable. */
public final class Labels {
    private final Properties texts = new Properties();

    /** Unlike a resource bundle, it falls back to English and never to the machine's language. */
    public Labels(Class<?> owner, Locale locale) {
        for (Class<?> each : new Class<?>[] {Labels.class, owner}) {
            load(each, "messages.properties");
            if (!locale.getLanguage().equals("en")) {
                load(each, "messages_" + locale.getLanguage() + ".properties");
            }
        }
    }

    /** Returns the text with each {@code {}} replaced by the next argument; or the key, if it has no text. */
    public String say(String key, Object... arguments) {
        String template = texts.getProperty(key, key);
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Object argument : arguments) {
            int slot = template.indexOf("{}", from);
            if (slot >= 0) {
                text.append(template, from, slot).append(argument);
                from = slot + 2;
            }
        }
        return text.append(template, from, template.length()).toString();
    }

    private void load(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            if (in != null) {
                texts.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
