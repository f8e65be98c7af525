package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.format.Drawing;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Details;
import org.whydoku.plugins.formats.common.Layouts;
import org.whydoku.plugins.formats.common.Unsupported;

/** A puzzle that is being put together from what a setter's program says of it, in whatever order that comes. */
public final class Setting {
    private static final int MOST_LACKS_NAMED = 10;
    private static final int MOST_CELLS_OF_CLUES = 200_000;

    private final Paper paper;
    private final Input input;
    private final Set<String> rules = new LinkedHashSet<>();
    private final Set<Clue> clues = new LinkedHashSet<>();
    private final Set<String> lacks = new LinkedHashSet<>();
    private final Map<String, String> details = new LinkedHashMap<>();
    private final List<Drawing> drawings = new ArrayList<>();
    private final List<Consumer<Position.Builder>> entries = new ArrayList<>();
    private int[] blocks;
    private int[] solution = new int[0];
    private long cellsOfClues;

    public Setting(int size, Input input) {
        Geometry usual = Geometry.of(size);
        paper = new Paper(size);
        this.input = input;
        blocks = IntStream.range(0, size * size)
                .map(cell -> usual.boxHeight() == 0 ? -1 : Layouts.usualBlock(cell, size))
                .toArray();
    }

    public Paper paper() {
        return paper;
    }

    /** Sets each cell's box or region, or -1 for none, in place of the usual boxes. */
    public void setBlocks(int[] labels) {
        blocks = labels.clone();
    }

    /** Adds one of the {@link Rules}, or the kind of a constraint that has no cells. */
    public void addRule(String rule) {
        if (Rules.known().contains(rule)) {
            rules.add(rule);
        } else {
            clues.add(Clue.of(rule));
        }
    }

    public void add(String kind, List<Integer> cells, String value) {
        add(Kind.clue(kind, cells, value));
    }

    public void add(Clue clue) {
        // A short text can stand for very many clues, such as one for each pair of its cells.
        cellsOfClues += clue.cells().length;
        if (cellsOfClues > MOST_CELLS_OF_CLUES) {
            throw new InvalidPuzzleException(
                    "the clues together name more than the limit of " + MOST_CELLS_OF_CLUES + " cells");
        }
        clues.add(clue);
    }

    public void addDiagonal(boolean rising) {
        add(Kind.DIAGONAL, paper.diagonal(rising), "");
    }

    /** Adds the rule that the k-th cells of the blocks differ. The blocks must have been set. */
    public void addDisjointGroups() {
        List<List<Integer>> all = Groups.ofBlocks(blocks);
        for (int index = 0; index < paper.size(); index++) {
            int place = index;
            List<Integer> group = all.stream()
                    .filter(block -> place < block.size())
                    .map(block -> block.get(place))
                    .toList();
            if (group.size() > 1) {
                add(Kind.REGION, group, "");
            }
        }
        if (all.isEmpty()) {
            addRule(Rules.DISJOINT);
        }
    }

    /** Notes a rule that no kind expresses, in words. */
    public void lack(String what) {
        if (lacks.size() < MOST_LACKS_NAMED) {
            lacks.add(what);
        }
    }

    /** Adds digits or marks, which are entered once the grid is known. */
    public void enter(Consumer<Position.Builder> entry) {
        entries.add(entry);
    }

    public void setDetail(String name, String text) {
        details.put(name, text);
    }

    /** Sets the solution that came with the puzzle, with 0 where it says nothing. */
    public void setSolution(int[] digits) {
        boolean fits = digits.length == blocks.length && Arrays.stream(digits).anyMatch(digit -> digit > 0);
        solution = fits
                ? Arrays.stream(digits)
                        .map(digit -> digit < 0 || digit > paper.size() ? 0 : digit)
                        .toArray()
                : solution;
    }

    /**
     * Adds the rules that drawings stand for. Everything else must have been set.
     *
     * @param stated the kinds that the program states by other means, if it does; then a drawing's look alone means nothing
     */
    public void interpret(Sketch sketch, @Nullable Set<String> stated) {
        RulesText words =
                new RulesText(details.getOrDefault(Puzzle.TITLE, "") + "\n" + details.getOrDefault(Puzzle.RULES, ""));
        Judge judge = new Judge(Groups.grid(blocks, paper.size()).build(), solution, input);
        Set<String> held = new HashSet<>(input.geometry(paper.size()).rules());
        held.addAll(rules);
        clues.forEach(clue -> held.add(clue.kind()));
        if (Groups.rulesAmong(clues, judge.grid()).contains(Rules.DISJOINT)) {
            held.add(Rules.DISJOINT);
        }
        drawings.addAll(new Interpreter(this, words, judge, stated, input).read(sketch, held));
    }

    List<Clue> clues() {
        return List.copyOf(clues);
    }

    /** Returns the puzzle, or refuses it if it has a rule that is lacking or a clue that is malformed. */
    public Puzzle puzzle() {
        if (!lacks.isEmpty()) {
            Unsupported.rule(String.join(", ", lacks), input);
        }
        Geometry geometry = geometry();
        Position.Builder builder = Position.builder(geometry);
        entries.forEach(entry -> entry.accept(builder));
        Puzzle puzzle = new Judge(geometry, solution, input).withSolution(Puzzle.of(builder.build()));
        return Details.addedTo(puzzle, details).withDrawings(drawings);
    }

    private Geometry geometry() {
        Geometry.Builder builder = Groups.grid(blocks, paper.size());
        List<Clue> all = new ArrayList<>(clues);
        if (Arrays.stream(blocks).anyMatch(block -> block < 0)) {
            Groups.ofBlocks(blocks).forEach(block -> all.add(Kind.clue(Kind.REGION, block)));
        }
        rules.addAll(Groups.rulesAmong(all, builder.build()));
        Geometry grid = input.geometry(builder.rules(rules).build());
        return constrained(grid, Groups.withoutImplied(all, grid));
    }

    private Geometry constrained(Geometry grid, List<Clue> wanted) {
        try {
            return wanted.isEmpty() ? grid : input.kinds().constrain(grid, wanted);
        } catch (InvalidPuzzleException malformed) {
            if (!Unsupported.isIgnored(input)) {
                boolean worded = !details.getOrDefault(Puzzle.RULES, "").isBlank();
                throw new InvalidPuzzleException(malformed.getMessage()
                        + (worded ? ", so the setter's rules probably give it another meaning" : "")
                        + "; --read-option unsupported=ignore reads the puzzle without it");
            }
            return input.kinds()
                    .constrain(
                            grid,
                            wanted.stream()
                                    .filter(clue -> isWellFormed(grid, clue))
                                    .toList());
        }
    }

    private boolean isWellFormed(Geometry grid, Clue clue) {
        try {
            return input.kinds().constrain(grid, List.of(clue)).hasConstraints();
        } catch (InvalidPuzzleException malformed) {
            Unsupported.rule(String.valueOf(malformed.getMessage()), input);
            return false;
        }
    }
}
