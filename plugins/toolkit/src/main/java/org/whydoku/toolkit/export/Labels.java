package org.whydoku.toolkit.export;

import java.util.Locale;
import java.util.stream.Stream;
import org.whydoku.api.export.Setting;
import org.whydoku.api.text.Messages;

/** The words that exporters share, and one's own from {@code messages.properties} beside a class. Immutable. */
public final class Labels {
    private final Messages messages;

    public Labels(Class<?> owner, Locale locale) {
        messages = Messages.near(owner, locale).or(Messages.near(Labels.class, locale));
    }

    /** Returns the text with its placeholders filled; or the key, if it has no text. */
    public String say(String key, Object... arguments) {
        return messages.find(key).isPresent() ? messages.say(key, arguments) : key;
    }

    /** Returns an option with its values, labelled by the keys {@code setting.NAME} and {@code setting.NAME.VALUE}. */
    public Setting setting(String name, String... values) {
        String key = "setting." + name;
        return new Setting(
                name,
                say(key),
                Stream.of(values)
                        .map(value -> new Setting.Choice(value, say(key + "." + value)))
                        .toList());
    }
}
