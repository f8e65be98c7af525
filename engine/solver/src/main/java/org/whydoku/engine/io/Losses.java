package org.whydoku.engine.io;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.format.Features;
import org.whydoku.api.format.Output;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;

/** Warns of each feature that puzzles have and a format does not keep, and refuses to lose a constraint. */
final class Losses {
    private static final List<String> DETAILS = List.of(Puzzle.TITLE, Puzzle.AUTHOR, Puzzle.COMMENT, Puzzle.LEVEL);

    private final String format;
    private final Output output;
    private final Set<String> keptOrTold;
    private @Nullable Geometry lastGeometry;

    Losses(PuzzleFormat format, Output output) {
        this.format = format.id();
        this.output = output;
        keptOrTold = new HashSet<>(format.keeps());
    }

    /** No option brings a constraint back, so what would be written is another puzzle for good. */
    void refuseConstraints(Geometry geometry) {
        if (geometry.hasConstraints() && !keptOrTold.contains(Features.CONSTRAINTS)) {
            String kinds = geometry.clues().stream().map(Clue::kind).distinct().collect(Collectors.joining(", "));
            throw new InvalidPuzzleException("the format '" + format + "' cannot hold the puzzle's constraints ("
                    + kinds + "); json, fpuzzles and sudokupad can");
        }
    }

    void warnOf(Puzzle puzzle) {
        Position position = puzzle.position();
        if (!position.geometry().equals(lastGeometry)) {
            lastGeometry = position.geometry();
            warnOfShape(position.geometry().withoutConstraints());
        }
        if (position.isSukaku()) {
            lose(Features.GIVEN_CANDIDATES, "candidates as clues, so this becomes a different puzzle");
        }
        if (position.hasProgress()) {
            if (!position.givensText().equals(position.valuesText())) {
                lose(Features.PLACED, "the difference between givens and placed digits");
            }
            if (position.hasRemovals()) {
                lose(Features.CANDIDATES, "which candidates were ruled out");
            }
        }
        if (!puzzle.detail(Puzzle.RULES).isEmpty()) {
            lose(Puzzle.RULES, "the setter's rules in words");
        }
        for (String detail : DETAILS) {
            if (!puzzle.detail(detail).isEmpty()) {
                lose(detail, "the " + detail);
            }
        }
    }

    private void warnOfShape(Geometry geometry) {
        if (geometry.hasRegions()) {
            lose(Features.REGIONS, "jigsaw regions, so this becomes a different puzzle");
        }
        int usualHeight =
                geometry.hasRegions() ? 0 : Geometry.of(geometry.size()).boxHeight();
        if (geometry.boxHeight() != usualHeight) {
            String boxes = geometry.boxHeight() == 0 ? "none" : geometry.boxHeight() + "x" + geometry.boxWidth();
            lose(Features.BOXES, "the shape of the boxes; read it back with --boxes " + boxes);
        }
        for (String rule : geometry.rules()) {
            lose(rule, "the rule '" + rule + "'; read it back with --rules " + String.join(",", geometry.rules()));
        }
    }

    private void lose(String feature, String what) {
        if (keptOrTold.add(feature)) {
            output.warn("the format '" + format + "' cannot hold " + what);
        }
    }
}
