package org.whydoku.plugins.pictures.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.plugins.pictures.image.Colour;

/** Guesses which digits are the player's by their colour or their cell's, for the puzzle to confirm. */
final class Styles {
    private static final double OTHER_INK = 48;
    private static final double OTHER_GROUND = 9;

    private final List<Cell> cells;
    private final Geometry geometry;
    private final List<Integer> filled;

    private record Group(Colour colour, List<Integer> cells) {}

    Styles(List<Cell> cells, Geometry geometry) {
        this.cells = cells;
        this.geometry = geometry;
        filled = IntStream.range(0, cells.size())
                .filter(cell -> cells.get(cell).digit() != 0)
                .boxed()
                .toList();
    }

    /** Returns the sets of cells that may be the player's by their ink, the likeliest first. Clues have the plainest. */
    List<Set<Integer>> byInk() {
        List<Group> groups = groups(filled, Styles::inkOf, OTHER_INK);
        groups.sort(Comparator.comparingDouble(this::showiness));
        List<Group> large = groups.stream()
                .filter(group -> group.cells().size() >= geometry.size())
                .toList();
        List<Set<Integer>> guesses = new ArrayList<>();
        for (Group clues : large) {
            guesses.add(cellsOf(groups, clues));
            // A few digits in a colour of their own are highlighted, and may be clues too.
            guesses.add(cellsOf(large, clues));
        }
        return guesses.stream().filter(guess -> !guess.isEmpty()).distinct().toList();
    }

    /** Returns the digits on the kinds of ground that empty cells have, where clues are shaded; or nothing. */
    Set<Integer> byGround() {
        List<Integer> all = IntStream.range(0, cells.size()).boxed().toList();
        Set<Integer> plain = new HashSet<>();
        for (Group group : groups(all, cell -> cell.paint.ground(), OTHER_GROUND)) {
            if (!filled.containsAll(group.cells())) {
                plain.addAll(group.cells());
            }
        }
        Set<Integer> plainBlocks = plain.stream().map(geometry::block).collect(Collectors.toSet());
        boolean shadedByBox =
                all.stream().allMatch(cell -> plain.contains(cell) == plainBlocks.contains(geometry.block(cell)));
        plain.retainAll(filled);
        return shadedByBox ? Set.of() : plain;
    }

    /** Returns whether every digit is in a colour that clues do not have. */
    boolean areAllColoured() {
        return filled.stream()
                .allMatch(cell -> cells.get(cell).paint.ink().tint().length() > 1.5 * OTHER_INK);
    }

    Set<Integer> filled() {
        return Set.copyOf(filled);
    }

    /** How dark ink looks depends on how thin its strokes are, so that counts for less than its hue. */
    private static Colour inkOf(Cell cell) {
        Colour ink = cell.paint.ink();
        double shift = 0.45 * (128 - ink.lightness());
        return new Colour(ink.red() + shift, ink.green() + shift, ink.blue() + shift);
    }

    private double showiness(Group group) {
        Colour ground = Colour.median(group.cells().stream()
                .map(cell -> cells.get(cell).paint.ground())
                .toList());
        return group.colour().tint().length() - 0.5 * Math.abs(group.colour().lightness() - ground.lightness());
    }

    private static Set<Integer> cellsOf(List<Group> groups, Group except) {
        return groups.stream()
                .filter(group -> !group.equals(except))
                .flatMap(group -> group.cells().stream())
                .collect(Collectors.toSet());
    }

    /** Merges each group into its nearest, in rounds that allow them to be further and further apart. */
    private List<Group> groups(List<Integer> members, Function<Cell, Colour> colourOf, double near) {
        List<Group> groups = new ArrayList<>();
        for (int cell : members) {
            groups.add(new Group(colourOf.apply(cells.get(cell)), List.of(cell)));
        }
        for (double limit : new double[] {near / 4, near / 2, near}) {
            for (int index = groups.size() - 1; index > 0; index--) {
                int nearest = nearestBefore(groups, index);
                if (groups.get(nearest).colour().distance(groups.get(index).colour()) < limit) {
                    List<Integer> merged = new ArrayList<>(groups.get(nearest).cells());
                    merged.addAll(groups.remove(index).cells());
                    Colour colour = Colour.median(
                            merged.stream().map(cells::get).map(colourOf).toList());
                    groups.set(nearest, new Group(colour, merged));
                }
            }
        }
        return groups;
    }

    private static int nearestBefore(List<Group> groups, int index) {
        Colour colour = groups.get(index).colour();
        return IntStream.range(0, index)
                .boxed()
                .min(Comparator.comparingDouble(
                        other -> groups.get(other).colour().distance(colour)))
                .orElseThrow();
    }
}
