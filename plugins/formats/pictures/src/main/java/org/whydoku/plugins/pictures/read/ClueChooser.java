package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.service.SolutionCounter;

/** Parts the clues from the player's digits: a guess by their looks holds if those clues make a sound puzzle. */
final class ClueChooser {
    private final List<Cell> cells;
    private final double[] handwritten;
    private final Geometry geometry;
    private final SolutionCounter counter;

    ClueChooser(List<Cell> cells, double[] handwritten, Geometry geometry, SolutionCounter counter) {
        this.cells = cells;
        this.handwritten = handwritten;
        this.geometry = geometry;
        this.counter = counter;
    }

    /** @param onScreen whether colours are flat, and not changed by light and shade */
    Clues choose(boolean onScreen) {
        Styles styles = new Styles(cells, geometry);
        List<Set<Integer>> byInk = styles.byInk().stream()
                .filter(played -> !areMostlyWritten(styles.filled().stream()
                        .filter(cell -> !played.contains(cell))
                        .toList()))
                .toList();
        List<Set<Integer>> guesses = new ArrayList<>(byInk);
        if (onScreen && !styles.byGround().isEmpty()) {
            guesses.add(styles.byGround());
        }
        if (onScreen && styles.areAllColoured()) {
            guesses.add(0, styles.filled());
        }
        guesses.add(Set.of());
        for (Set<Integer> played : guesses) {
            if (settler(played).asSeen().areSound() && (onScreen || played.isEmpty() || isColourful(played))) {
                return settled(played);
            }
        }
        if (onScreen && !byInk.isEmpty()) {
            Clues plainest = settled(byInk.get(0));
            if (plainest.solutions != 0) {
                return plainest;
            }
        }
        return settled(Set.of());
    }

    private Clues settled(Set<Integer> played) {
        Clues clues = settler(played).settled();
        if (areTyped(played)) {
            clues.typed.addAll(played);
        }
        return clues;
    }

    /** In a photo, a shadow changes how dark the ink is, but not its hue. */
    private boolean isColourful(Set<Integer> played) {
        return played.stream()
                .map(cell -> cells.get(cell).paint)
                .allMatch(paint -> paint.ink().tint().distance(paint.ground().tint()) > 50);
    }

    private boolean areTyped(Set<Integer> played) {
        return !played.isEmpty() && !areMostlyWritten(played);
    }

    private boolean areMostlyWritten(Collection<Integer> some) {
        return 2 * some.stream().filter(cell -> handwritten[cell] > 0.5).count() > some.size();
    }

    private Settler settler(Set<Integer> played) {
        // Where an app's colours tell the player's digits, a clue's font may look as handwritten as it likes.
        boolean typed = areTyped(played);
        double[][] chances = new double[cells.size()][];
        for (int cell = 0; cell < chances.length; cell++) {
            double printed = typed ? 1 : 1 - handwritten[cell];
            chances[cell] = cells.get(cell).asClue(played.contains(cell) ? 0 : printed);
        }
        return new Settler(geometry, counter, chances);
    }
}
