package org.whydoku.api.export;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whydoku.api.grid.Position;
import org.whydoku.api.scene.Scenes;

/** A trace, put into words and pictures in one language. Only the host implements it. Absent text is empty. */
public interface Report {

    /** Returns the language of all text in the report. */
    Locale locale();

    /** Returns the user's title. */
    String title();

    /** Returns the user's note on the whole trace, and after it any {@link #furtherNotes}. */
    String note();

    /** Returns the difficulty in words, such as "hard, score 1240". */
    String rating();

    /** Returns the name of the set of techniques that was used. */
    String profile();

    /** Returns the version of each plugin that gave a step, by plugin id. */
    Map<String, String> plugins();

    /** Returns the position before the first step. */
    Position start();

    /** Returns the steps in order. */
    List<ReportStep> steps();

    /** Returns the position after the last step. */
    Position end();

    /** Returns {@code solved}, {@code stuck}, {@code contradiction} or {@code partial}. */
    String status();

    /** Returns how it ended, in sentences: that there are several solutions, say, or the answer to a "why". */
    String outcome();

    /** Returns the trace as one line of the versioned JSON that the host reads back. */
    String toJson();

    /**
     * Returns whether the user chose only some of the steps. They keep their numbers, which may have gaps and which
     * {@link ReportStep#restsOn} may go beyond. The status is then {@code partial}, and the outcome says what was chosen.
     */
    default boolean isExcerpt() {
        return false;
    }

    /** Returns the {@link #note} without the {@link #furtherNotes}, for a format that gives those a section. */
    default String introduction() {
        return note();
    }

    /** Returns the user's notes on conclusions that no step reaches, each headed by its conclusion. */
    default List<String> furtherNotes() {
        return List.of();
    }

    /** Returns what lays out the report's positions and steps as shapes. */
    default Scenes scenes() {
        throw new UnsupportedOperationException("this report cannot be drawn");
    }
}
