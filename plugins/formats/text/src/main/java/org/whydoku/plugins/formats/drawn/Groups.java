package org.whydoku.plugins.formats.drawn;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Texts;

/** Cells in which no digit repeats. Programs spell out as such groups what Whydoku holds as boxes or as a rule. */
public final class Groups {
    private Groups() {}

    /** Returns the houses that a rule adds to a grid. */
    public static List<List<Integer>> housesOf(String rule, Geometry grid) {
        Geometry.Builder builder = Geometry.builder(grid.size());
        if (grid.boxHeight() > 0) {
            builder.boxes(grid.boxHeight(), grid.boxWidth());
        }
        int first = builder.build().houseCount();
        Geometry ruled = builder.rules(List.of(rule)).build();
        return IntStream.range(first, ruled.houseCount())
                .mapToObj(house -> Arrays.stream(ruled.house(house).cells())
                        .sorted()
                        .boxed()
                        .toList())
                .toList();
    }

    /** Returns whether the cells all see each other. */
    public static boolean arePeers(int[] cells, Geometry grid) {
        return Arrays.stream(cells).allMatch(cell -> cell >= 0 && cell < grid.cellCount())
                && Arrays.stream(cells)
                        .allMatch(first ->
                                Arrays.stream(cells).allMatch(second -> first == second || grid.sees(first, second)));
    }

    /** Starts a grid with these blocks, or with none if some cell is in no block. */
    static Geometry.Builder grid(int[] blocks, int size) {
        return Arrays.stream(blocks).anyMatch(block -> block < 0)
                ? Geometry.builder(size).noBoxes()
                : Layouts.ofBlocks(blocks, size);
    }

    /** Returns the cells of each block, in reading order. */
    public static List<List<Integer>> ofBlocks(int[] blocks) {
        return List.copyOf(IntStream.range(0, blocks.length)
                .filter(cell -> blocks[cell] >= 0)
                .boxed()
                .collect(Collectors.groupingBy(cell -> blocks[cell], TreeMap::new, Collectors.toList()))
                .values());
    }

    /** Returns the rules whose every house is a group among the clues. */
    static List<String> rulesAmong(Collection<Clue> clues, Geometry grid) {
        Set<List<Integer>> groups = clues.stream()
                .filter(clue -> isGroup(clue, grid.size()))
                .map(clue -> Kind.cells(clue).stream().sorted().toList())
                .collect(Collectors.toSet());
        return Stream.of(Rules.DIAGONAL, Rules.WINDOKU, Rules.DISJOINT)
                .filter(rule -> groups.size() > 1
                        && (rule.equals(Rules.DIAGONAL)
                                || Geometry.of(grid.size()).boxHeight() > 0))
                .filter(rule -> !housesOf(rule, grid).isEmpty() && groups.containsAll(housesOf(rule, grid)))
                .toList();
    }

    /**
     * Leaves out the groups that say no more than the grid does, and spells a diagonal as one. A small cage among other
     * clues stays, since the setter drew it.
     */
    static List<Clue> withoutImplied(List<Clue> clues, Geometry grid) {
        Predicate<Clue> implied = clue -> isGroup(clue, grid.size()) && arePeers(clue.cells(), grid);
        boolean anyNeeded = !clues.stream().allMatch(implied);
        return clues.stream()
                .filter(clue -> !implied.test(clue)
                        || (anyNeeded && clue.kind().equals(Kind.CAGE) && clue.cells().length < grid.size()))
                .map(clue -> asDiagonal(clue, new Paper(grid.size())))
                .distinct()
                .toList();
    }

    private static Clue asDiagonal(Clue clue, Paper paper) {
        for (List<Integer> diagonal : List.of(paper.diagonal(true), paper.diagonal(false))) {
            if (isGroup(clue, paper.size()) && Set.copyOf(diagonal).equals(Set.copyOf(Kind.cells(clue)))) {
                return Kind.clue(Kind.DIAGONAL, diagonal);
            }
        }
        return clue;
    }

    /** Converters write rows and diagonals as hidden cages, with the sum of all digits. */
    private static boolean isGroup(Clue clue, int size) {
        boolean whole = clue.cells().length == size && Texts.number(Kind.value(clue)) == size * (size + 1) / 2;
        return List.of(Kind.REGION, Kind.DIAGONAL).contains(clue.kind())
                || (clue.kind().equals(Kind.CAGE) && (whole || Kind.value(clue).isEmpty()));
    }
}
