package org.whydoku.api.export;

import java.util.List;

/**
 * An option of an exporter, as the workbench offers it. Anyone who can reach the workbench can set it, so it must not
 * name a file.
 *
 * @param name its key among the options
 * @param choices the values to choose from, the default first; none for free text
 */
public record Setting(String name, String label, List<Choice> choices) {
    /** Keeps a copy of the choices. */
    public Setting {
        choices = List.copyOf(choices);
    }

    /** One value, and what the user reads for it. */
    public record Choice(String value, String label) {}
}
