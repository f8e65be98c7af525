package org.whydoku.engine.generate;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.strategy.Level;

/**
 * The kind of puzzle that a user wants. Immutable. What cannot be is refused with an {@link IllegalArgumentException}
 * whose message is for the user.
 */
public final class Order {
    /** The name of a level or a symmetry that is drawn anew for each puzzle. */
    public static final String RANDOM = "random";

    private static final int FEWEST_CLASSIC_CLUES = 17;

    final Geometry geometry;
    final boolean randomRegions;
    /** The ids of the kinds of constraint that the user named. */
    final List<String> kinds;

    final List<Symmetry> symmetries;
    final boolean minimal;
    final ClueRange clues;
    final @Nullable BitSet pattern;
    /** Empty if any level will do. */
    final List<Level> levels;

    final @Nullable RatingBand rating;
    final List<String> techniques;
    final Demand demand;
    final boolean keyPositionOnly;
    /** Whether the user said anything of where the clues stand, which a plugin's example would not meet. */
    final boolean shapesClues;

    final @Nullable String generator;
    final Map<String, String> options;

    private Order(Builder builder) {
        geometry = builder.geometry;
        randomRegions = builder.randomRegions;
        kinds = builder.kinds;
        minimal = builder.minimal;
        clues = builder.clues;
        pattern = builder.pattern;
        Symmetry usual = minimal || pattern != null ? Symmetry.NONE : Symmetry.ROTATIONAL;
        symmetries = builder.symmetries.isEmpty() ? List.of(usual) : builder.symmetries;
        levels = builder.levels;
        rating = builder.rating;
        techniques = builder.techniques;
        demand = builder.demand;
        keyPositionOnly = builder.keyPositionOnly;
        shapesClues = randomRegions
                || minimal
                || pattern != null
                || builder.generator != null
                || builder.symmetries.stream().anyMatch(symmetry -> symmetry != Symmetry.NONE);
        generator = builder.generator;
        options = builder.options;
    }

    /** Starts an order for any puzzle on this grid. */
    public static Builder builder(Geometry geometry) {
        return new Builder(geometry);
    }

    /** Collects an order. */
    public static final class Builder {
        private final Geometry geometry;
        private boolean randomRegions;
        private List<Symmetry> symmetries = List.of();
        private List<String> kinds = List.of();
        private boolean minimal;
        private ClueRange clues = ClueRange.ANY;
        private @Nullable BitSet pattern;
        private List<Level> levels = List.of();
        private @Nullable RatingBand rating;
        private List<String> techniques = List.of();
        private Demand demand = Demand.USED;
        private boolean keyPositionOnly;
        private @Nullable String generator;
        private Map<String, String> options = Map.of();

        private Builder(Geometry geometry) {
            this.geometry = geometry;
        }

        /** Gives each puzzle a jigsaw layout of its own in place of the boxes. */
        public Builder randomRegions(boolean wanted) {
            randomRegions = wanted;
            return this;
        }

        /** Asks for constraints of each of these kinds. With none, the practised techniques choose them. */
        public Builder constraints(List<String> ids) {
            kinds = ids.stream().distinct().toList();
            return this;
        }

        /** Takes a {@link Symmetry#id} or {@link #RANDOM}. Null is rotational, but none if minimal or on a pattern. */
        public Builder symmetry(@Nullable String name) {
            List<Symmetry> all = List.of(Symmetry.values());
            if (name == null) {
                symmetries = List.of();
            } else if (name.equals(RANDOM)) {
                symmetries = List.copyOf(EnumSet.complementOf(EnumSet.of(Symmetry.NONE)));
            } else {
                symmetries = List.of(Symmetry.byId(name)
                        .orElseThrow(() -> unknown(
                                "symmetry", name, all.stream().map(Symmetry::id).toList())));
            }
            return this;
        }

        public Builder clues(ClueRange range) {
            clues = range;
            return this;
        }

        /** Asks that no clue can go. */
        public Builder minimal(boolean wanted) {
            minimal = wanted;
            return this;
        }

        /** Sets the cells that hold the clues; null leaves them to the generator. */
        public Builder pattern(@Nullable BitSet cells) {
            pattern = cells == null ? null : (BitSet) cells.clone();
            return this;
        }

        /** Takes a {@link Level#id}, {@link #RANDOM}, or null for any. */
        public Builder level(@Nullable String name) {
            List<Level> all = List.of(Level.values());
            if (name == null) {
                levels = List.of();
            } else if (name.equals(RANDOM)) {
                levels = all;
            } else {
                levels = List.of(Level.byId(name)
                        .orElseThrow(() -> unknown(
                                "level", name, all.stream().map(Level::id).toList())));
            }
            return this;
        }

        /** Sets the range of the rating; null is any. */
        public Builder rating(@Nullable RatingBand band) {
            rating = band;
            return this;
        }

        /**
         * Asks that the path use a technique before any harder one; null asks nothing.
         *
         * @param required whether it must also be {@link Demand#REQUIRED}
         */
        public Builder technique(@Nullable String id, boolean required) {
            return techniques(id == null ? List.of() : List.of(id), required ? Demand.REQUIRED : Demand.USED);
        }

        /** Asks for practice in each of these techniques. */
        public Builder techniques(List<String> ids, Demand dependence) {
            techniques = ids.stream().distinct().toList();
            demand = dependence;
            return this;
        }

        /** Says that only the {@link PuzzleMaker#keyPosition} is wanted, so that easier steps may also be open there. */
        public Builder keyPositionOnly(boolean wanted) {
            keyPositionOnly = wanted;
            return this;
        }

        /** Names the generator, or with null takes the first that suits, and gives it settings of its own. */
        public Builder generator(@Nullable String id, Map<String, String> settings) {
            generator = id;
            options = Map.copyOf(settings);
            return this;
        }

        public Order build() {
            if (demand != Demand.USED && techniques.isEmpty()) {
                throw new IllegalArgumentException("a technique must be named in order to be "
                        + demand.name().toLowerCase(Locale.ROOT));
            }
            if (pattern != null && pattern.length() > geometry.cellCount()) {
                throw new IllegalArgumentException("the pattern is larger than the grid");
            }
            if (pattern != null && symmetries.size() > 1) {
                throw new IllegalArgumentException("a pattern fixes the symmetry, so that cannot be random");
            }
            if (pattern != null && !symmetries.isEmpty() && !symmetries.get(0).holds(geometry, pattern)) {
                throw new IllegalArgumentException("the symmetry of the pattern is "
                        + Symmetry.of(geometry, pattern).id() + ", not "
                        + symmetries.get(0).id());
            }
            requirePossibleClues();
            return new Order(this);
        }

        private void requirePossibleClues() {
            if (pattern != null && !clues.has(pattern.cardinality())) {
                throw new IllegalArgumentException("the pattern has " + pattern.cardinality() + " clues");
            }
            if (clues.fewest() > geometry.cellCount()) {
                throw new IllegalArgumentException("the grid has only " + geometry.cellCount() + " cells");
            }
            if (geometry.isClassic() && !randomRegions && clues.most() < FEWEST_CLASSIC_CLUES) {
                throw new IllegalArgumentException("a classic puzzle has at least " + FEWEST_CLASSIC_CLUES + " clues");
            }
        }

        private static IllegalArgumentException unknown(String what, String name, List<String> known) {
            return new IllegalArgumentException(
                    "there is no " + what + " '" + name + "'; choose " + String.join(", ", known) + " or " + RANDOM);
        }
    }
}
