package org.whydoku.plugins.formats.common;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;

/** A format that is read and, as a rule, written. Its parser and printer are classes of their own, loaded only on use. */
public abstract class TextFormat implements PuzzleFormat {
    // Any of these formats may hand a text on to another, so they all have the same.
    private static final Map<String, List<String>> READ_OPTIONS = Map.of(
            "alphabet",
            List.of(),
            Drawing.OPTION,
            List.of(),
            "join",
            List.of("true", "false"),
            "unsupported",
            List.of("refuse", "ignore"));

    private final String id;
    private final String fileExtension;
    private final int priority;
    private final String description;

    protected TextFormat(String id, String fileExtension, int priority, String description) {
        this.id = id;
        this.fileExtension = fileExtension;
        this.priority = priority;
        this.description = description;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final String fileExtension() {
        return fileExtension;
    }

    @Override
    public final int priority() {
        return priority;
    }

    @Override
    public final boolean reads() {
        return true;
    }

    @Override
    public final Map<String, List<String>> readOptions() {
        return READ_OPTIONS;
    }

    @Override
    public boolean writes() {
        return true;
    }

    /** Returns whether the user named this format. */
    protected final boolean isChosen(Input input) {
        return id.equals(input.chosenFormat());
    }

    /** Returns these features, and all that make up a grid's shape. */
    protected static Set<String> keepsShapeAnd(String... features) {
        Set<String> kept = new HashSet<>(Rules.known());
        kept.addAll(List.of(Features.BOXES, Features.REGIONS));
        kept.addAll(List.of(features));
        return kept;
    }

    /** Returns the user's choice for a setting, which is the first of the choices if there is none. */
    protected static String choice(Output output, String name, String... choices) {
        String chosen = output.options().getOrDefault(name, choices[0]);
        if (!List.of(choices).contains(chosen)) {
            throw new IllegalArgumentException(
                    "the " + name + " is one of " + String.join(", ", choices) + "; not " + Texts.quoted(chosen));
        }
        return chosen;
    }

    /** Returns the position, if it has the only size that the format knows. */
    protected final Position nineByNine(Puzzle puzzle) {
        int size = puzzle.position().geometry().size();
        if (size != 9) {
            throw new InvalidPuzzleException(
                    "the format '" + id + "' holds only 9x9 grids, and this one is " + size + "x" + size);
        }
        return puzzle.position();
    }
}
