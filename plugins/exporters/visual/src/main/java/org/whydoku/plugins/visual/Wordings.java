package org.whydoku.plugins.visual;

import java.util.Locale;
import java.util.Map;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;

/** This plugin's own words. */
public final class Wordings {
    private Wordings() {}

    public static Labels of(Locale locale) {
        return new Labels(Wordings.class, locale);
    }

    /** A puzzle format has no report to take the language from, and reads the option {@code lang}. */
    public static Labels of(Map<String, String> options) {
        return of(locale(options));
    }

    public static Locale locale(Map<String, String> options) {
        return Locale.forLanguageTag(Choices.oneOf(options, "lang", "en", "de"));
    }
}
