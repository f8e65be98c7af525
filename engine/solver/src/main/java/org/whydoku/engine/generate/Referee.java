package org.whydoku.engine.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.generate.Request;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** The request for one puzzle of an order, and the judge of what a generator proposes for it. */
final class Referee implements Request {
    static final String LEVEL_SCALE = "score";
    static final String RATING_SCALE = "se";

    private final Order order;
    private final @Nullable Practice practice;
    private final Services services;
    private final Symmetry symmetry;
    private final @Nullable Level level;
    // A generator that steers by difficulty ends on the puzzle that it proposes, so one memory saves a second solve.
    private @Nullable Position latestCompared;
    private Verdict latestVerdict = Verdict.KEPT;

    Referee(Order order, List<Level> levels, @Nullable Practice practice, Services services, RandomGenerator random) {
        this.order = order;
        this.practice = practice;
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
    public Optional<BitSet> pattern() {
        return order.pattern == null ? Optional.empty() : Optional.of((BitSet) order.pattern.clone());
    }

    @Override
    public Map<String, String> options() {
        return order.options;
    }

    @Override
    public int compareDifficulty(Position puzzle) {
        return judgeDifficulty(puzzle).comparison;
    }

    @Override
    public boolean isMetBy(Position puzzle) {
        return judge(puzzle) == Verdict.KEPT;
    }

    Verdict judge(Position puzzle) {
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
        if (services.counter().count(geometry, clues, 2) != 1) {
            return Verdict.IMPROPER;
        }
        for (int cell = cells.nextSetBit(0); order.minimal && cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            clues[cell] ^= all;
            if (services.counter().count(geometry, clues, 1) == 0) {
                return Verdict.NOT_MINIMAL;
            }
            clues[cell] ^= all;
        }
        return judgeDifficulty(puzzle);
    }

    private boolean isOrderedGrid(Geometry geometry) {
        if (!order.randomRegions) {
            return geometry.equals(order.geometry);
        }
        return geometry.hasRegions()
                && geometry.size() == order.geometry.size()
                && geometry.rules().equals(order.geometry.rules());
    }

    private Verdict judgeDifficulty(Position puzzle) {
        if (practice == null && level == null && order.rating == null) {
            return Verdict.KEPT;
        }
        if (!puzzle.equals(latestCompared)) {
            Verdict verdict = practice == null ? Verdict.KEPT : practice.judge(puzzle);
            if (verdict == Verdict.KEPT && level != null) {
                verdict = judgeLevel(puzzle, level);
            }
            if (verdict == Verdict.KEPT && order.rating != null) {
                int place =
                        order.rating.place(services.rate(RATING_SCALE, puzzle).value());
                verdict = place < 0 ? Verdict.BELOW_RATING : place > 0 ? Verdict.ABOVE_RATING : Verdict.KEPT;
            }
            latestVerdict = verdict;
            latestCompared = puzzle;
        }
        return latestVerdict;
    }

    private Verdict judgeLevel(Position puzzle, Level wanted) {
        // Rating a puzzle that is far too hard would run the costliest techniques for nothing.
        List<Technique> enough = new ArrayList<>(services.profile());
        enough.removeIf(technique -> technique.level().compareTo(wanted) > 0);
        if (wanted != Level.EXTREME && !services.path(puzzle, enough).isSolved()) {
            return Verdict.ABOVE_LEVEL;
        }
        Object rated = services.rate(LEVEL_SCALE, puzzle).fields().get("level");
        int comparison = Level.byId(String.valueOf(rated))
                .orElseThrow(() -> new IllegalArgumentException("the scale '" + LEVEL_SCALE + "' gives no level"))
                .compareTo(wanted);
        return comparison < 0 ? Verdict.BELOW_LEVEL : comparison > 0 ? Verdict.ABOVE_LEVEL : Verdict.KEPT;
    }
}
