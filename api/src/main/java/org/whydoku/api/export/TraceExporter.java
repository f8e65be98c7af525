package org.whydoku.api.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pf4j.ExtensionPoint;

/** Writes traces in one format. Plugins implement it. One instance serves all threads, so it keeps no state. */
public interface TraceExporter extends ExtensionPoint {

    /** Returns the name that {@code --format} takes. */
    String id();

    /** Returns one line in English on what is written. */
    String description();

    /** Returns the usual ending of a file name, without the dot. */
    String fileExtension();

    /** Returns the media type, such as {@code text/html}. Text is always written as UTF-8. */
    String mediaType();

    /**
     * Returns whether the output for several traces is the output for each, one after another. If so the host streams
     * long lists, passing one report at a time; if not it passes all of them at once.
     */
    default boolean streams() {
        return false;
    }

    /** Returns the options that the workbench may offer and pass on, with their labels in a language. */
    default List<Setting> settings(Locale locale) {
        return List.of();
    }

    /**
     * Writes one or more traces. Titles, notes and every other string of a report are plain text, and must be escaped.
     *
     * @param options settings that the exporter defines, and {@code color=true} when a terminal shows the output
     * @param out stays open
     * @throws IllegalArgumentException with a message for the user, if an option's value is wrong
     */
    void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException;
}
