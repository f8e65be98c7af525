package org.whydoku.app.web.view;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The server's own sentences, in English and German. */
public final class Words {
    private Words() {}

    /** Returns a sentence with {0}, {1} and so on filled in. */
    public static String get(Locale locale, String key, String... values) {
        ResourceBundle bundle = ResourceBundle.getBundle(
                "org.whydoku.app.web.view.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        return new MessageFormat(bundle.getString(key), locale).format(values);
    }
}
