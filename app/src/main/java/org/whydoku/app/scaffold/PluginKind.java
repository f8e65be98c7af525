package org.whydoku.app.scaffold;

import java.util.Locale;
import org.whydoku.app.host.ExtensionId;

/** What a new plugin's example extends. */
public enum PluginKind {
    STRATEGY("technique", "whydoku generate --technique {{id}} | whydoku explain -"),
    GENERATOR("generator", "whydoku generate --generator {{id}}"),
    FORMAT("format", "whydoku generate | whydoku convert - --to {{id}}"),
    EXPORTER("exporter", "whydoku generate | whydoku explain - --format {{id}}"),
    SCALE("scale", "whydoku generate | whydoku rate - --scale {{id}}"),
    CONSTRAINT("constraint", "whydoku constraints");

    private final String offers;
    final String usage;

    PluginKind(String offers, String usage) {
        this.offers = offers;
        this.usage = usage;
    }

    /** Returns what the example of a plugin with this id is called. */
    public ExtensionId extension(String id) {
        return new ExtensionId(offers, id);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
