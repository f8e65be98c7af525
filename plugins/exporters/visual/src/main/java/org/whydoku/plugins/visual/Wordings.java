package org.whydoku.plugins.visual;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whydoku.api.export.Setting;
import org.whydoku.plugins.visual.draw.Colours;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;

/** This plugin's own words. */
public final class Wordings {
    private Wordings() {}

    public static Labels of(Locale locale) {
        return new Labels(Wordings.class, locale);
    }

    static List<Setting> imageSettings(Locale locale) {
        Labels labels = of(locale);
        return List.of(
                labels.setting("step"),
                labels.setting("caption", "true", "false"),
                labels.setting("width"),
                Colours.setting(labels));
    }

    /** A puzzle format has no report to take the language from, and reads the option {@code lang}. */
    public static Locale locale(Map<String, String> options) {
        return Locale.forLanguageTag(Choices.oneOf(options, "lang", "en", "de"));
    }
}
