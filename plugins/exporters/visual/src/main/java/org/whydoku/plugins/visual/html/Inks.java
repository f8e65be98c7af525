package org.whydoku.plugins.visual.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.whydoku.api.scene.Ink;
import org.whydoku.api.scene.Palette;
import org.whydoku.plugins.visual.draw.Colours;

/** The colours of a page, as variables of its style, so that one drawing serves the light and the dark theme. */
final class Inks implements Function<Ink, String> {
    /** Those that {@code trace.css} uses. */
    private static final List<Ink> OF_THE_STYLE = List.of(
            Ink.PAPER,
            Ink.of("ink"),
            Ink.of("muted"),
            Ink.of("faint"),
            Ink.of("accent"),
            new Ink("accent", 0.07),
            new Ink("accent", 0.2),
            new Ink("ink", 0.03),
            new Ink("warm", 0.16));

    private final Map<String, Ink> used = new LinkedHashMap<>();
    private final Palette palette;
    private final boolean followsReader;

    /** Unless the option {@code colors} is set, the page is dark on a screen whose reader prefers that. */
    Inks(Map<String, String> options) {
        followsReader = options.getOrDefault(Colours.OPTION, "auto").equals("auto");
        palette = followsReader ? Palette.LIGHT : Colours.of(options);
    }

    @Override
    public String apply(Ink ink) {
        return "var(" + name(ink) + ")";
    }

    /** Returns the rules for the colours that were asked for since the last call. */
    String style() {
        OF_THE_STYLE.forEach(this::name);
        String style = rule(palette)
                + (followsReader ? "@media screen and (prefers-color-scheme:dark){" + rule(Palette.DARK) + "}" : "");
        used.clear();
        return "<style>" + style + "</style>\n";
    }

    private String name(Ink ink) {
        String strength = ink.strength() == 1 ? "" : "-" + Math.round(ink.strength() * 100);
        String name = "--" + ink.tone().replaceAll("[^a-z0-9-]", "") + strength;
        used.put(name, ink);
        return name;
    }

    private String rule(Palette colours) {
        StringBuilder rule = new StringBuilder(":root{color-scheme:" + (colours == Palette.DARK ? "dark" : "light"));
        used.forEach((name, ink) -> rule.append(';').append(name).append(':').append(colours.hex(ink)));
        return rule.append('}').toString();
    }
}
