package org.whydoku.api.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Kinds;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.SolutionCounter;

/** The lines that a format reads, and the place where it reports what they hold. Only the host implements it. */
public interface Input {
    /** How many lines a format may look ahead. */
    int MAX_AHEAD = 1000;

    /**
     * Returns a line, decoded and cleaned, or null past the end. Cleaning turns typographic spaces, dots and dashes,
     * full-width characters and box drawing into ASCII, and removes invisible characters, reply quoting and code tags.
     * White space at either end stays.
     *
     * @param ahead 0 for the current line, up to {@link #MAX_AHEAD}
     */
    @Nullable
    String peek(int ahead) throws IOException;

    /** Returns a line as {@link #peek} does, but with its characters untouched: for XML, JSON and titles. */
    @Nullable
    String peekRaw(int ahead) throws IOException;

    /** Returns whether there is such a line, without waiting more than a moment for whoever feeds the input. */
    boolean ready(int ahead) throws IOException;

    /** Moves on by this many lines, or to the end. */
    void skip(int lines) throws IOException;

    /** Returns the number of a line that has been peeked at, counted from 1. */
    long lineNumber(int ahead);

    /** Returns the line of prose that detection passed over just before the current line, blank lines aside, or "". */
    String heading();

    /** Returns the id of the format that the user named, or null. The format named should give doubtful text a try. */
    @Nullable
    String chosenFormat();

    /** Returns a setting that formats define, such as {@code alphabet}, or null. */
    @Nullable
    String option(String name);

    /** Returns the grid for a text that tells only its size: the usual one, with the user's boxes and rules. */
    Geometry geometry(int size);

    /** Returns the grid that a text describes, with the user's boxes in place of its own and the user's rules added. */
    Geometry geometry(Geometry described);

    /** Returns what turns clues into constraints. Add them last, to the grid that {@link #geometry(Geometry)} gave. */
    Kinds kinds();

    /**
     * Reads a JSON position, or the start of a JSON trace.
     *
     * @throws org.whydoku.api.grid.InvalidPuzzleException if it is neither
     */
    Position fromJson(String json);

    /** Returns a solution counter, for a format that tells a doubtful reading by whether it has one solution. */
    SolutionCounter counter();

    /**
     * Hands a text that lies inside the file, such as a sheet or an archive's entry, to all formats. Each call of the
     * parser reports one of its records and returns true, or returns false at its end.
     */
    Parser readText(String text);

    /** Adds a warning to the next puzzle that is found. */
    void warn(String message);

    /** Adds a warning as {@link #warn} does, unless this input has had the same one. */
    void warnOnce(String message);

    /** Reports a puzzle, and the line on which it starts. */
    void found(long line, Puzzle puzzle);

    /** Reports a record that cannot be read. The message names the cause and the cell; the host adds the line. */
    void refuse(long line, String message);

    /** Reports a record by the fault that building its position met, as throwing that from a parser would. */
    void refuse(long line, InvalidPuzzleException fault);
}
