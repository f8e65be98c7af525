package org.whydoku.plugins.drawn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Board;
import org.whydoku.toolkit.Bits;

/** A board's constraints as the techniques see them, brought up to date on each use. */
public final class Rules {
    public final Board board;
    public final Geometry geometry;
    /** The candidates of each cell; a filled cell has its digit. Whoever changes them puts them back. */
    public final int[] live;

    private final List<Rule> all = new ArrayList<>();
    private final List<Rule> open = new ArrayList<>();
    private final Map<Rule, Support> supports = new HashMap<>();
    private long revision = -1;

    private Rules(Board board) {
        this.board = board;
        geometry = board.geometry();
        live = new int[geometry.cellCount()];
        for (int diagram = 0; diagram < geometry.diagramCount(); diagram++) {
            all.add(new Rule(geometry, diagram));
        }
    }

    public static Rules of(Board board) {
        Rules rules = board.shared(Rules.class, Rules::new);
        if (rules.revision != board.revision()) {
            rules.refresh();
        }
        return rules;
    }

    /** Returns the constraints' rules, by the number of their diagram. */
    public List<Rule> all() {
        return all;
    }

    /** Returns those of them that have an empty cell. */
    public List<Rule> open() {
        return open;
    }

    public Clue clueOf(Rule rule) {
        return geometry.constraints().get(rule.constraint).clue();
    }

    /** Returns the rule's empty cells. */
    public int[] emptyCells(Rule rule) {
        return Arrays.stream(rule.cells).filter(this::isEmpty).toArray();
    }

    public boolean isEmpty(int cell) {
        return board.value(cell) == 0;
    }

    /** Returns, for each layer, the candidates that some filling uses; none if there is no filling. */
    public int[] supported(Rule rule) {
        return support(rule).supported;
    }

    /** Returns the digits that each filling has, if there is one. */
    public int needed(Rule rule) {
        return support(rule).needed;
    }

    /** Returns a copy of the rule that is quicker to ask, for as long as no candidate is put back. */
    public Rule narrowed(Rule rule) {
        Support support = support(rule);
        if (support.narrowed == null) {
            support.narrowed = rule.within(live);
        }
        return support.narrowed;
    }

    /** Returns whether the rule has a filling, and a candidate that is in none. */
    public boolean canNarrow(Rule rule) {
        Support support = support(rule);
        return support.supported[0] != 0 && !Arrays.equals(support.supported, support.candidates);
    }

    public boolean hasOneFilling(Rule rule) {
        return Arrays.stream(supported(rule)).allMatch(digits -> Digits.count(digits) == 1);
    }

    /** Returns the candidates that no filling uses, and that pass a test. */
    public int[] unsupported(Rule rule, IntPredicate test) {
        int[] supported = supported(rule);
        IntStream.Builder found = IntStream.builder();
        for (int layer = 0; layer < supported.length; layer++) {
            for (int digit : Bits.digits(board.candidates(rule.cells[layer]) & ~supported[layer])) {
                found.add(Candidate.of(rule.cells[layer], digit));
            }
        }
        return found.build().filter(test).toArray();
    }

    /** Returns the digits that fillings put in any of these of the rule's cells. */
    public int usedIn(Rule rule, int... cells) {
        int[] supported = supported(rule);
        int used = 0;
        for (int layer = 0; layer < supported.length; layer++) {
            for (int cell : cells) {
                used |= cell == rule.cells[layer] ? supported[layer] : 0;
            }
        }
        return used;
    }

    /** Returns whether the cells are all peers of each other. */
    public boolean areDistinct(int[] cells) {
        return Arrays.stream(cells)
                .allMatch(first ->
                        Arrays.stream(cells).allMatch(second -> first == second || geometry.sees(first, second)));
    }

    /** Forgets what is known of rules that are no longer in use. */
    void forgetDerived() {
        supports.keySet().removeIf(Rule::isDerived);
    }

    private Support support(Rule rule) {
        Support support = supports.computeIfAbsent(rule, Support::new);
        boolean changed = false;
        for (int layer = 0; layer < rule.cells.length; layer++) {
            changed |= support.candidates[layer] != live[rule.cells[layer]];
            support.candidates[layer] = live[rule.cells[layer]];
        }
        if (changed) {
            support.narrowed = null;
            boolean filled = rule.support(live, support.supported);
            support.needed = filled ? rule.needed() : 0;
            if (!filled) {
                Arrays.fill(support.supported, 0);
            }
        }
        return support;
    }

    private void refresh() {
        revision = board.revision();
        Arrays.setAll(live, cell -> isEmpty(cell) ? board.candidates(cell) : Digits.of(board.value(cell)));
        open.clear();
        for (Rule rule : all) {
            boolean hasEmpty = false;
            for (int cell : rule.cells) {
                hasEmpty |= isEmpty(cell);
            }
            if (hasEmpty) {
                open.add(rule);
            }
        }
    }

    /** What a rule allows, which is worked out again only when one of its own cells has changed. */
    private static final class Support {
        final int[] candidates;
        final int[] supported;
        int needed;

        @Nullable
        Rule narrowed;

        Support(Rule rule) {
            candidates = new int[rule.cells.length];
            supported = new int[rule.cells.length];
        }
    }
}
