package org.whydoku.engine.trace;

import org.whydoku.api.format.Puzzle;

/** What a puzzle says of itself, as the heading of its trace. */
public final class Byline {
    private Byline() {}

    /** Returns the trace under the puzzle's title, with its rules and its setter as the note. */
    public static Trace of(Puzzle puzzle, Trace trace) {
        String author = puzzle.detail(Puzzle.AUTHOR);
        String note = (puzzle.detail(Puzzle.RULES) + (author.isEmpty() ? "" : "\n\u2014 " + author)).strip();
        return trace.withHeading(
                trace.heading().withTitle(puzzle.detail(Puzzle.TITLE)).withNote(note));
    }
}
