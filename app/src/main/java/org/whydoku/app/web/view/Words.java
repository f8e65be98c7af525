package org.whydoku.app.web.view;

import java.util.Locale;
import org.whydoku.api.text.Messages;

/** The server's own sentences, in English and German. */
public final class Words {
    private static final Messages ENGLISH = Messages.near(Words.class, Locale.ENGLISH);
    private static final Messages GERMAN = Messages.near(Words.class, Locale.GERMAN);

    private Words() {}

    /** Returns a sentence with {0}, {1} and so on filled in. */
    public static String get(Locale locale, String key, String... values) {
        return (locale.getLanguage().equals("de") ? GERMAN : ENGLISH).say(key, (Object[]) values);
    }
}
