package org.whydoku.plugins.serating;

import java.util.Locale;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/** The stages in the order in which they are tried. */
enum Stage {
    FULL_HOUSE(10, Level.EASY),
    HIDDEN_SINGLE(12, Level.EASY),
    DIRECT_POINTING(17, Level.MEDIUM),
    DIRECT_CLAIMING(19, Level.MEDIUM),
    DIRECT_HIDDEN_PAIR(20, Level.MEDIUM),
    NAKED_SINGLE(23, Level.EASY),
    DIRECT_HIDDEN_TRIPLE(25, Level.MEDIUM),
    POINTING(26, Level.MEDIUM),
    CLAIMING(28, Level.MEDIUM),
    NAKED_PAIR(30, Level.MEDIUM),
    X_WING(32, Level.HARD),
    HIDDEN_PAIR(34, Level.MEDIUM),
    NAKED_TRIPLE(36, Level.MEDIUM),
    SWORDFISH(38, Level.HARD),
    HIDDEN_TRIPLE(40, Level.MEDIUM),
    XY_WING(42, Level.HARD),
    XYZ_WING(44, Level.HARD),
    UNIQUE_LOOP(45, Level.HARD),
    NAKED_QUAD(50, Level.HARD),
    JELLYFISH(52, Level.HARD),
    HIDDEN_QUAD(54, Level.HARD),
    BUG(56, Level.HARD),
    ALIGNED_PAIR(62, Level.VERY_HARD),
    CHAIN(65, Level.VERY_HARD),
    ALIGNED_TRIPLE(75, Level.VERY_HARD),
    NISHIO(75, Level.EXTREME),
    MULTIPLE_CHAINS(80, Level.EXTREME),
    DYNAMIC(85, Level.EXTREME),
    DYNAMIC_1(90, Level.EXTREME),
    DYNAMIC_2(95, Level.EXTREME),
    DYNAMIC_3(100, Level.EXTREME),
    DYNAMIC_4(105, Level.EXTREME);

    static final String PROFILE = "se";

    /** The stages limit their own work, where it needs a limit. */
    static final long BUDGET = 1L << 46;

    /** The lowest value of the stage's steps, in tenths. */
    final int value;

    private final Level level;

    Stage(int value, Level level) {
        this.value = value;
        this.level = level;
    }

    String id() {
        return "se-".concat(name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    @SuppressWarnings("EnumOrdinal") // The order of the constants is the order of trial.
    Technique technique() {
        Technique.Builder builder = Technique.builder(id(), level, value)
                .rank(ordinal())
                .budget(BUDGET)
                .onlyInProfile(PROFILE);
        return (this == UNIQUE_LOOP || this == BUG ? builder.assumesUniqueness() : builder).build();
    }
}
