package org.whydoku.engine.generate;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.eclipse.collections.api.bag.sorted.MutableSortedBag;
import org.eclipse.collections.impl.bag.sorted.mutable.TreeBag;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.generate.Request;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;

/** The request for one puzzle of an order, and the judge of what a generator proposes for it. */
final class OrderChecker implements Request {
    /** The ids of the scales that give the level and the rating; empty where the order asks for none. */
    record ScaleIds(String level, String rating) {}

    private final Order order;
    private final List<String> kinds;
    private final @Nullable Practice practice;
    private final ScaleIds scales;
    private final Services services;
    private final Symmetry symmetry;
    private final @Nullable Level level;
    private final MutableSortedBag<Verdict> misses = TreeBag.newBag();
    // A generator that steers by difficulty ends on the puzzle that it proposes, so one memory saves a second solve.
    private @Nullable Position latestCompared;
    private Judgement latest = Judgement.KEPT;

    OrderChecker(
            Order order,
            List<String> kinds,
            List<Level> levels,
            @Nullable Practice practice,
            ScaleIds scales,
            Services services,
            RandomGenerator random) {
        this.order = order;
        this.kinds = kinds;
        this.practice = practice;
        this.scales = scales;
        this.services = services;
        symmetry = order.symmetries.get(random.nextInt(order.symmetries.size()));
        level = levels.isEmpty() ? null : levels.get(random.nextInt(levels.size()));
    }

    @Override
    public Geometry geometry() {
        return order.geometry;
    }

    @Override
    public boolean wantsRandomRegions() {
        return order.randomRegions;
    }

    @Override
    public Symmetry symmetry() {
        return symmetry;
    }

    @Override
    public boolean wantsMinimal() {
        return order.minimal;
    }

    @Override
    public int fewestClues() {
        return order.clues.fewest();
    }

    @Override
    public int mostClues() {
        return order.clues.most();
    }

    @Override
    public Optional<BitSet> pattern() {
        return order.pattern == null ? Optional.empty() : Optional.of((BitSet) order.pattern.clone());
    }

    @Override
    public List<String> kinds() {
        return kinds;
    }

    @Override
    public Map<String, String> options() {
        return order.options;
    }

    @Override
    public int compareDifficulty(Position puzzle) {
        return judgeDifficulty(puzzle).comparison();
    }

    @Override
    public boolean isMetBy(Position puzzle) {
        Verdict verdict = judgeClues(puzzle);
        note(verdict);
        return verdict == Verdict.KEPT && judgeDifficulty(puzzle).verdict() == Verdict.KEPT;
    }

    /** Notes that an attempt gave no puzzle. */
    void noteNoPuzzle() {
        note(Verdict.NO_PUZZLE);
    }

    long missCount() {
        return misses.size();
    }

    /** Says what was wrong with the puzzles seen so far, also those that a generator only asked about. */
    String account() {
        StringJoiner parts = new StringJoiner(", ", "of the attempts at the next puzzle, ", "");
        parts.setEmptyValue("the generator had not yet come to a puzzle with such clues and one solution");
        misses.forEachWithOccurrences(
                (verdict, count) -> parts.add(String.format(Locale.ROOT, "%,d %s", count, verdict.words)));
        return parts.toString();
    }

    private void note(Verdict verdict) {
        if (verdict != Verdict.KEPT) {
            misses.add(verdict);
        }
    }

    private Verdict judgeClues(Position puzzle) {
        Geometry geometry = puzzle.geometry();
        if (!isOrderedGrid(geometry) || puzzle.hasProgress()) {
            return Verdict.WRONG_GRID;
        }
        int all = Digits.all(geometry.size());
        int[] clues = new int[geometry.cellCount()];
        BitSet cells = new BitSet();
        for (int cell = 0; cell < clues.length; cell++) {
            clues[cell] = puzzle.givenCandidates(cell);
            cells.set(cell, clues[cell] != all);
        }
        if (!symmetry.holds(geometry, cells) || (order.pattern != null && !order.pattern.equals(cells))) {
            return Verdict.WRONG_CELLS;
        }
        if (!order.clues.has(cells.cardinality())) {
            return Verdict.WRONG_CLUE_COUNT;
        }
        if (!kinds.isEmpty() && services.counter().count(geometry.withoutConstraints(), clues, 2) == 1) {
            return Verdict.CONSTRAINTS_NEEDLESS;
        }
        if (services.counter().count(geometry, clues, 2) != 1) {
            return Verdict.IMPROPER;
        }
        return order.minimal && hasRedundantClue(geometry, clues, cells) ? Verdict.NOT_MINIMAL : Verdict.KEPT;
    }

    /** Follows the count that found the only solution. */
    private boolean hasRedundantClue(Geometry geometry, int[] clues, BitSet cells) {
        int[] solution = services.counter().solution();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            if (services.counter().isForced(geometry, clues, solution, cell)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOrderedGrid(Geometry drawn) {
        if (!kinds.isEmpty()
                && !Set.copyOf(kinds)
                        .equals(drawn.clues().stream().map(Clue::kind).collect(Collectors.toSet()))) {
            return false;
        }
        Geometry geometry = kinds.isEmpty() ? drawn : drawn.withoutConstraints();
        if (!order.randomRegions) {
            return geometry.equals(order.geometry);
        }
        return geometry.hasRegions()
                && geometry.size() == order.geometry.size()
                && geometry.rules().equals(order.geometry.rules());
    }

    private Judgement judgeDifficulty(Position puzzle) {
        if (practice == null && level == null && order.rating == null) {
            return Judgement.KEPT;
        }
        if (!puzzle.equals(latestCompared)) {
            Judgement judgement = practice == null ? Judgement.KEPT : practice.judge(puzzle);
            if (judgement.gap() == 0 && level != null) {
                judgement = judgeLevel(puzzle, level);
            }
            if (judgement.gap() == 0 && order.rating != null) {
                // A scale may stop early on a puzzle that is too hard.
                Map<String, String> options = Map.of("max", Double.toString(order.rating.highest()));
                judgement = order.rating.judge(
                        services.rate(scales.rating(), puzzle, options).value());
            }
            note(judgement.verdict());
            latest = judgement;
            latestCompared = puzzle;
        }
        return latest;
    }

    private Judgement judgeLevel(Position puzzle, Level wanted) {
        Object rated = services.rate(scales.level(), puzzle, Map.of("max-level", wanted.id()))
                .fields()
                .get("level");
        int comparison = Level.byId(String.valueOf(rated))
                .orElseThrow(() -> new IllegalArgumentException("the scale '" + scales.level() + "' gives no level"))
                .compareTo(wanted);
        if (comparison == 0) {
            return Judgement.KEPT;
        }
        // The scale has not said how far above the level a puzzle is.
        return comparison < 0 ? new Judgement(Verdict.BELOW_LEVEL, -comparison) : new Judgement(Verdict.ABOVE_LEVEL, 1);
    }
}
