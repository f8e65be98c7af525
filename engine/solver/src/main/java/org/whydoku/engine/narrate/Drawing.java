package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.export.Picture;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Truth;

/** A picture while it is being put together. Whatever is coloured twice keeps its later tone. */
final class Drawing implements Picture {
    static final String ON = "on";
    static final String OFF = "off";
    static final String ASSUMED = "assumed";
    static final String CONFLICT = "conflict";

    /** The tone of a set or a fish within a walk: the last of the roles, which a step seldom needs. */
    static final String PATTERN = "role6";

    private final Map<Integer, String> houses = new LinkedHashMap<>();
    private final Map<Integer, String> cells = new LinkedHashMap<>();
    private final Map<Integer, String> candidates = new LinkedHashMap<>();
    private final List<Arrow> arrows = new ArrayList<>();
    private final List<int[]> outlines = new ArrayList<>();
    private final Map<String, String> legend = new LinkedHashMap<>();
    private final List<Hatch> hatches = new ArrayList<>();
    private final Map<Integer, String> constraints = new LinkedHashMap<>();
    private final Map<Integer, Integer> numbers = new LinkedHashMap<>();
    private IntPredicate shown = candidate -> true;
    private int[] placements = Nodes.NONE;
    private int[] eliminations = Nodes.NONE;

    Drawing houses(int[] shaded, String tone) {
        return colour(houses, shaded, tone);
    }

    Drawing cells(int[] shaded, String tone) {
        return colour(cells, shaded, tone);
    }

    Drawing candidates(int[] coloured, String tone) {
        return colour(candidates, coloured, tone);
    }

    Drawing constraints(int[] lit, String tone) {
        return colour(constraints, lit, tone);
    }

    /** Writes a move's number beside one of these candidates in each of their cells. */
    Drawing number(int[] beside, int number) {
        BitSet done = new BitSet();
        for (int candidate : beside) {
            if (!done.get(Candidate.cell(candidate))) {
                done.set(Candidate.cell(candidate));
                numbers.put(candidate, number);
            }
        }
        return this;
    }

    /** Returns the candidates that have a tone. */
    int[] toned(String tone) {
        return candidates.keySet().stream()
                .filter(candidate -> tone.equals(candidates.get(candidate)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Draws lines from a filled cell through the cells that it keeps its digit out of. */
    Drawing hatch(int blocker, int[] crossed) {
        hatches.add(new Hatch(blocker, Arrays.stream(crossed).boxed().toList()));
        return this;
    }

    /** Leaves the other candidates of the position out of the picture. */
    Drawing showOnly(IntPredicate candidates) {
        shown = candidates;
        return this;
    }

    Drawing arrow(int[] from, int[] to, boolean strong) {
        boolean drawn = from.length == 0 || to.length == 0;
        for (Arrow arrow : arrows) {
            drawn |= Arrays.equals(arrow.from(), from) && Arrays.equals(arrow.to(), to);
        }
        if (!drawn) {
            arrows.add(new Link(from, to, strong));
        }
        return this;
    }

    /** Outlines the cells of a proof that rests on several. */
    Drawing outline(Proof proof) {
        int[] outlined = Nodes.cellsOf(proof);
        if (outlined.length > 1) {
            outlines.add(outlined);
        }
        return this;
    }

    /** Lights the constraints that a proof cites, be it for their fillings or for their totals. */
    Drawing rules(Proof proof, Geometry geometry, String tone) {
        IntStream inTotals = proof.totals().stream().flatMapToInt(total -> Arrays.stream(total.diagrams()));
        return constraints(
                IntStream.concat(Arrays.stream(proof.diagrams()), inTotals)
                        .map(geometry::constraintOf)
                        .toArray(),
                tone);
    }

    /** Shades the cells and houses that a proof cites. */
    Drawing cited(Proof proof, String tone) {
        for (int truth : proof.truths()) {
            if (!Truth.isCell(truth)) {
                houses.put(Truth.house(truth), tone);
            }
        }
        return cells(Nodes.cellsOf(proof), tone);
    }

    Drawing conclude(int[] placed, int[] eliminated) {
        placements = placed;
        eliminations = eliminated;
        return this;
    }

    /** Takes over all of another picture but the tones of its candidates. */
    void addLines(Picture other) {
        houses.putAll(other.houses());
        cells.putAll(other.cells());
        constraints.putAll(other.constraints());
        outlines.addAll(other.outlines());
        other.numbers().forEach(numbers::putIfAbsent);
        other.arrows().forEach(arrow -> arrow(arrow.from(), arrow.to(), arrow.isStrong()));
    }

    /** Gives a tone its label, if the tone is in use. Roles that share a tone share the entry. */
    void label(String tone, String label) {
        boolean used = Stream.of(houses, cells, candidates, constraints).anyMatch(tones -> tones.containsValue(tone));
        if (used && !label.isEmpty()) {
            legend.merge(tone, label, (first, second) -> first.equals(second) ? first : first + ", " + second);
        }
    }

    void labelChainTones(Words words) {
        for (String tone : List.of(ASSUMED, ON, OFF, CONFLICT)) {
            label(tone, words.say("tone." + tone));
        }
    }

    @Override
    public Map<Integer, String> houses() {
        return Collections.unmodifiableMap(houses);
    }

    @Override
    public Map<Integer, String> cells() {
        return Collections.unmodifiableMap(cells);
    }

    @Override
    public Map<Integer, String> candidates() {
        return Collections.unmodifiableMap(candidates);
    }

    @Override
    public int[] placements() {
        return placements.clone();
    }

    @Override
    public int[] eliminations() {
        return eliminations.clone();
    }

    @Override
    public List<Arrow> arrows() {
        return Collections.unmodifiableList(arrows);
    }

    @Override
    public List<int[]> outlines() {
        return outlines.stream().map(int[]::clone).toList();
    }

    @Override
    public Map<String, String> legend() {
        return Collections.unmodifiableMap(legend);
    }

    @Override
    public boolean shows(int candidate) {
        return shown.test(candidate);
    }

    @Override
    public List<Hatch> hatches() {
        return Collections.unmodifiableList(hatches);
    }

    @Override
    public Map<Integer, String> constraints() {
        return Collections.unmodifiableMap(constraints);
    }

    @Override
    public Map<Integer, Integer> numbers() {
        return Collections.unmodifiableMap(numbers);
    }

    private Drawing colour(Map<Integer, String> tones, int[] items, String tone) {
        for (int item : items) {
            tones.put(item, tone);
        }
        return this;
    }

    private static final class Link implements Arrow {
        private final int[] from;
        private final int[] to;
        private final boolean strong;

        Link(int[] from, int[] to, boolean strong) {
            this.from = from;
            this.to = to;
            this.strong = strong;
        }

        @Override
        public int[] from() {
            return from.clone();
        }

        @Override
        public int[] to() {
            return to.clone();
        }

        @Override
        public boolean isStrong() {
            return strong;
        }
    }
}
