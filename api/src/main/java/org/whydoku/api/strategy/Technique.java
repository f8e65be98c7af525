package org.whydoku.api.strategy;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the host needs to know of a technique to order, score and name it. Immutable. */
public final class Technique {
    private static final long DEFAULT_BUDGET = 20_000_000;

    private final String id;
    private final Level level;
    private final int weight;
    private final int rank;
    private final long budget;
    private final boolean onByDefault;
    private final boolean assumesUniqueness;
    private final @Nullable String profile;
    private final List<String> kinds;

    private Technique(Builder builder) {
        id = builder.id;
        level = builder.level;
        weight = builder.weight;
        rank = builder.rank;
        budget = builder.budget;
        onByDefault = builder.onByDefault;
        assumesUniqueness = builder.assumesUniqueness;
        profile = builder.profile;
        kinds = builder.kinds;
    }

    /**
     * Starts a technique.
     *
     * @param id lower-case letters, digits and hyphens; unique among all loaded techniques
     * @param weight what each use adds to a puzzle's score: 4 for a naked single, 140 for an X-Wing, 700 for a net
     */
    public static Builder builder(String id, Level level, int weight) {
        return new Builder(id, level, weight);
    }

    /** Returns the name used on the command line and in JSON. */
    public String id() {
        return id;
    }

    /** Returns how hard the technique is. */
    public Level level() {
        return level;
    }

    /** Returns what each use adds to a puzzle's score. */
    public int weight() {
        return weight;
    }

    /** Returns the place in the order of trial. Techniques are tried by level, then rank, then id. */
    public int rank() {
        return rank;
    }

    /** Returns the work that one search may {@link Findings#spend}. */
    public long budget() {
        return budget;
    }

    /** Returns whether the default profile has the technique. */
    public boolean isOnByDefault() {
        return onByDefault;
    }

    /** Returns whether the technique is run only on puzzles that have exactly one solution. */
    public boolean assumesUniqueness() {
        return assumesUniqueness;
    }

    /** Returns the profile of its own that the technique belongs to, if any. */
    public Optional<String> profile() {
        return Optional.ofNullable(profile);
    }

    /** Returns whether the technique is run only on puzzles that have constraints. */
    public boolean needsConstraints() {
        return !kinds.isEmpty();
    }

    /** Returns the kinds of constraint that a puzzle should have to practise the technique; none for a classic one. */
    public List<String> kinds() {
        return kinds;
    }

    @Override
    public String toString() {
        return id;
    }

    /** Collects a technique. */
    public static final class Builder {
        private final String id;
        private final Level level;
        private final int weight;
        private int rank = 1000;
        private long budget = DEFAULT_BUDGET;
        private boolean onByDefault = true;
        private boolean assumesUniqueness;
        private @Nullable String profile;
        private List<String> kinds = List.of();

        private Builder(String id, Level level, int weight) {
            boolean wellFormed = !id.isEmpty() && id.charAt(0) != '-';
            for (int index = 0; index < id.length(); index++) {
                char letter = id.charAt(index);
                wellFormed &= (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
            }
            if (!wellFormed) {
                throw new IllegalArgumentException(
                        "the technique id '" + id + "' must be lower-case letters, digits and hyphens");
            }
            if (weight < 0 || weight > 100_000) {
                throw new IllegalArgumentException("the weight of '" + id + "' must be from 0 to 100000");
            }
            this.id = id;
            this.level = level;
            this.weight = weight;
        }

        /** Sets the place within the level. The default, 1000, is after the bundled techniques of that level. */
        public Builder rank(int place) {
            rank = place;
            return this;
        }

        /** Sets the work that one search may spend. The default is 20 million units. */
        public Builder budget(long units) {
            budget = units;
            return this;
        }

        /** Keeps a costly technique out of the default profile. */
        public Builder offByDefault() {
            onByDefault = false;
            return this;
        }

        /** Says that the proofs use {@link org.whydoku.api.proof.Proof#swap}. */
        public Builder assumesUniqueness() {
            assumesUniqueness = true;
            return this;
        }

        /**
         * Puts the technique in a profile of its own and in no built-in one, as for the stages of a rating scale. Such a
         * profile is ordered by rank alone, and takes the first step that each strategy reports.
         */
        public Builder onlyInProfile(String name) {
            profile = name;
            onByDefault = false;
            return this;
        }

        /** Says that the technique is for constraints, and names kinds that make it come up. It may serve others too. */
        public Builder forKinds(String... ids) {
            kinds = List.of(ids);
            return this;
        }

        /** Returns the technique. */
        public Technique build() {
            return new Technique(this);
        }
    }
}
