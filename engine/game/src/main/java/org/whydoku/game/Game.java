package org.whydoku.game;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.trace.Trace;

/**
 * A puzzle and all that the user has done with it. Immutable.
 *
 * @param puzzle the clues alone
 * @param opened the trace that the game was opened from, if any
 */
public record Game(
        Position puzzle,
        String title,
        String note,
        History history,
        StepNotes notes,
        @Nullable OpenedTrace opened,
        Provenance provenance) {
    private static final int MAX_NODES = 10_000;

    /** Starts a game. The position's progress becomes its first action, so that it can be questioned and undone. */
    public static Game of(Position position, String title) {
        History history =
                position.hasProgress() ? History.EMPTY.after(History.ROOT, Action.importing(position)) : History.EMPTY;
        return new Game(position.puzzle(), title, "", history, StepNotes.NONE, null, Provenance.NONE);
    }

    /** Starts a game at the start of a trace, with its title and notes. */
    public static Game of(OpenedTrace opened) {
        Trace trace = opened.saved().trace();
        Game game = of(trace.start(), trace.heading().title());
        return new Game(
                game.puzzle,
                game.title,
                trace.heading().note(),
                game.history,
                StepNotes.of(trace),
                opened,
                Provenance.NONE);
    }

    public Line line(int node) {
        return new Line(puzzle, history, node);
    }

    /** Returns the position at the current node. */
    public Position position() {
        return line(history.current()).position();
    }

    /** Returns the node that the game began at: after the progress that it came with, if any. */
    public int firstNode() {
        boolean imported =
                history.last() > History.ROOT && history.nodes().get(1).action().kind() == Action.Kind.IMPORT;
        return imported ? 1 : History.ROOT;
    }

    /** Plays an action after a node, unless the history is full. */
    public Game after(int node, Action action) {
        if (history.last() >= MAX_NODES) {
            throw new NotAllowedException("history-full", String.valueOf(MAX_NODES));
        }
        return withHistory(history.after(node, action));
    }

    public Game withHistory(History other) {
        return new Game(puzzle, title, note, other, notes, opened, provenance);
    }

    public Game withWords(String otherTitle, String otherNote) {
        return new Game(puzzle, otherTitle, otherNote, history, notes, opened, provenance);
    }

    public Game withProvenance(Provenance other) {
        return new Game(puzzle, title, note, history, notes, opened, other);
    }

    public Game withNotes(StepNotes other) {
        return new Game(puzzle, title, note, history, other, opened, provenance);
    }

    /** Returns a trace of this puzzle with the user's title, the setter's rules and all notes. */
    public Trace annotate(Trace plain) {
        StepNotes.Placed placed = notes.placeOn(plain);
        List<String> leftOver = placed.leftOver().stream()
                .map(each -> each.conclusion() + ": " + each.text())
                .toList();
        String whole = Stream.of(provenance.rules(), note)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return placed.trace()
                .withHeading(plain.heading().withTitle(title).withNote(whole).withFurtherNotes(leftOver));
    }
}
