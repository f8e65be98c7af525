package org.whydoku.plugins.formats;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;

/** Clues in a short notation, such as "cage 11 12 sum=7" for r1c1 and r1c2. */
final class Clues {
    private Clues() {}

    static Puzzle puzzle(String... clues) {
        Geometry grid = Formats.CATALOGUE
                .kinds()
                .constrain(
                        Geometry.classic(),
                        Arrays.stream(clues).map(Clues::parse).toList());
        return Puzzle.of(Position.builder(grid).build());
    }

    /** Returns the rules of the one puzzle in a text, and then its clues. */
    static String of(String text) {
        return of(Formats.only(text).puzzle());
    }

    static String of(Puzzle puzzle) {
        Geometry grid = puzzle.position().geometry();
        return Stream.concat(
                        grid.withoutConstraints().rules().stream(),
                        grid.clues().stream().map(clue -> text(clue, grid)))
                .collect(Collectors.joining("; "));
    }

    private static Clue parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        Clue clue = Clue.of(
                words.get(0),
                words.stream()
                        .filter(word -> word.matches("\\d\\d"))
                        .mapToInt(word -> 9 * (word.charAt(0) - '1') + word.charAt(1) - '1')
                        .toArray());
        for (String word : words) {
            String[] parts = word.split("=", 2);
            clue = parts.length == 2 ? clue.with(parts[0], parts[1].replace('_', ' ')) : clue;
        }
        return clue;
    }

    private static String text(Clue clue, Geometry grid) {
        StringBuilder text = new StringBuilder(clue.kind());
        Arrays.stream(clue.cells())
                .forEach(cell -> text.append(' ').append(grid.row(cell) + 1).append(grid.column(cell) + 1));
        clue.parameters()
                .forEach((name, value) ->
                        text.append(' ').append(name).append('=').append(value.replace(' ', '_')));
        return text.toString();
    }
}
