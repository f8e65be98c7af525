package org.whydoku.plugins.visual.draw;

import java.util.Locale;
import java.util.Map;
import org.whydoku.api.export.Setting;
import org.whydoku.api.scene.Palette;
import org.whydoku.toolkit.export.Choices;
import org.whydoku.toolkit.export.Labels;

/** Reads the option {@code colors}. */
public final class Colours {
    public static final String OPTION = "colors";

    private Colours() {}

    public static Palette of(Map<String, String> options) {
        String name = Choices.oneOf(options, OPTION, "light", "grey", "dark", "gray");
        return name.equals("gray") ? Palette.GREY : Palette.valueOf(name.toUpperCase(Locale.ROOT));
    }

    public static Setting setting(Labels labels) {
        return labels.setting(OPTION, "light", "grey", "dark");
    }
}
