package org.whydoku.plugins.score;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.api.service.LogicPath;
import org.whydoku.api.service.Services;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Technique;

/**
 * Sums the weights of the default path. The level is that of the hardest step, or of the sum if that is higher.
 *
 * <p>With the option {@code max-level} it gives up on a puzzle above that level, and rates it as if logic had failed.
 */
@Extension
public final class ScoreScale implements RatingScale {
    /** What a path that logic cannot finish adds. */
    private static final int GUESSING = 10_000;

    private static final int CLASSIC_CELLS = 81;

    @Override
    public String id() {
        return "score";
    }

    @Override
    public String description() {
        return "The summed weights of the steps, and a level from easy to extreme";
    }

    @Override
    public boolean serves(Purpose purpose) {
        return purpose == Purpose.LEVEL;
    }

    @Override
    public Rating rate(Position position, Map<String, String> options, Services services) {
        // A larger grid takes more steps without being harder for it.
        int cells = Math.max(CLASSIC_CELLS, position.geometry().cellCount());
        Level highest = Level.byId(options.getOrDefault("max-level", "")).orElse(Level.EXTREME);
        LogicPath path = pathUpTo(highest, position, cells, services);
        if (!path.isSolved()) {
            requireOneSolution(position, services);
        }
        List<Technique> profile = services.profile();
        int[] uses = new int[profile.size()];
        int score = path.isSolved() ? 0 : GUESSING;
        Level level = path.isSolved() ? path.level() : Level.EXTREME;
        for (Technique step : path.steps()) {
            uses[profile.indexOf(step)]++;
            score += step.weight();
        }
        if (isLengthDifficulty(position)) {
            level = harder(level, levelOf((long) score * CLASSIC_CELLS / cells));
        }

        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("score", score);
        fields.put("level", level.id());
        Map<String, Integer> used = new LinkedHashMap<>();
        String hardest = "";
        for (int index = 0; index < uses.length; index++) {
            if (uses[index] > 0) {
                hardest = profile.get(index).id();
                used.put(hardest, uses[index]);
            }
        }
        fields.put("hardest", path.isSolved() ? hardest : "guess");
        return new Rating(score, score + " (" + level.id() + ")", fields, used);
    }

    private static LogicPath pathUpTo(Level highest, Position position, int cells, Services services) {
        List<Technique> profile = services.profile();
        if (highest == Level.EXTREME) {
            return services.path(position, profile);
        }
        int end = profile.size();
        while (end > 0 && profile.get(end - 1).level().compareTo(highest) > 0) {
            end--;
        }
        long most = isLengthDifficulty(position) ? (ceiling(highest) + 1L) * cells / CLASSIC_CELLS : Long.MAX_VALUE;
        return services.path(position, profile.subList(0, end), most);
    }

    /** Even a gentle killer takes many small steps. */
    private static boolean isLengthDifficulty(Position position) {
        return !position.geometry().hasConstraints();
    }

    private static void requireOneSolution(Position position, Services services) {
        long solutions = services.counter().count(position, 2);
        if (solutions != 1) {
            throw new IllegalArgumentException("the puzzle has "
                    + (solutions == 0 ? "no solution" : "several solutions") + ", so it has no score");
        }
    }

    private static Level levelOf(long score) {
        for (Level level : Level.values()) {
            if (score <= ceiling(level)) {
                return level;
            }
        }
        return Level.EXTREME;
    }

    private static int ceiling(Level level) {
        return switch (level) {
            case EASY -> 800;
            case MEDIUM -> 1000;
            case HARD -> 1600;
            case VERY_HARD -> 1800;
            case EXTREME -> Integer.MAX_VALUE;
        };
    }

    private static Level harder(Level first, Level second) {
        return first.compareTo(second) >= 0 ? first : second;
    }
}
