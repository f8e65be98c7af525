package org.whydoku.engine.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.whydoku.api.generate.Symmetry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Purpose;
import org.whydoku.api.strategy.Level;
import org.whydoku.engine.Engine;
import org.whydoku.engine.catalogue.Scales;
import org.whydoku.engine.generate.ClueRange;
import org.whydoku.engine.generate.RatingBand;
import org.whydoku.engine.technique.LoadedTechnique;
import org.whydoku.engine.technique.Profile;
import org.whydoku.engine.technique.Techniques;

/** What a puzzle must be like to be selected. The cheap tests run first. Immutable. */
public final class Criteria {
    /** The criteria, by the names that the command line, the workbench and Spark share. */
    public static final List<String> NAMES =
            List.of("clues", "symmetry", "minimal", "solved-by", "uses", "level", "rating", "one-step");

    private final List<BiPredicate<Surveyor, Position>> tests = new ArrayList<>();

    /**
     * Reads the criteria. Lists are parted by commas, and the value of {@code minimal} and {@code one-step} is ignored.
     *
     * @param asked the values by their {@link #NAMES}, which are in the order of cost
     * @throws IllegalArgumentException with a message for the user
     */
    public Criteria(Map<String, String> asked, Engine engine) {
        for (String name : asked.keySet()) {
            if (!NAMES.contains(name)) {
                throw unknown("criterion", name, NAMES, Function.identity());
            }
        }
        for (String name : NAMES) {
            String value = asked.get(name);
            if (value != null) {
                tests.add(test(name, value, engine));
            }
        }
    }

    /** Throws an {@link IllegalArgumentException} if a rating is asked of a puzzle that cannot be rated. */
    public boolean areMetBy(Position puzzle, Surveyor surveyor) {
        for (BiPredicate<Surveyor, Position> test : tests) {
            if (!test.test(surveyor, puzzle)) {
                return false;
            }
        }
        return true;
    }

    private static BiPredicate<Surveyor, Position> test(String name, String value, Engine engine) {
        List<String> items =
                Arrays.stream(value.split(",", -1)).map(String::strip).toList();
        return switch (name) {
            case "clues" -> clues(ClueRange.parse(value));
            case "symmetry" -> symmetry(value);
            case "minimal" -> Surveyor::isMinimal;
            case "solved-by" -> solvedBy(items, engine.techniques());
            case "uses" -> uses(items, engine.techniques());
            case "level" -> level(items, engine);
            case "rating" -> rating(RatingBand.parse(value), engine);
            default -> Surveyor::hasOneStepSolution;
        };
    }

    private static BiPredicate<Surveyor, Position> clues(ClueRange range) {
        return (surveyor, puzzle) -> range.has(Surveyor.clues(puzzle));
    }

    private static BiPredicate<Surveyor, Position> symmetry(String id) {
        Symmetry symmetry =
                Symmetry.byId(id).orElseThrow(() -> unknown("symmetry", id, List.of(Symmetry.values()), Symmetry::id));
        return (surveyor, puzzle) -> Surveyor.hasSymmetry(puzzle, symmetry);
    }

    /** A profile's name stands for its techniques, as in "basics,x-wing". */
    private static BiPredicate<Surveyor, Position> solvedBy(List<String> names, Techniques techniques) {
        List<String> ids = new ArrayList<>();
        for (String name : names) {
            if (techniques.find(name).isEmpty() && techniques.profileNames().contains(name)) {
                techniques.profile(name).techniques().forEach(technique -> ids.add(technique.id()));
            } else {
                ids.add(name);
            }
        }
        Profile profile = techniques.only(ids);
        return (surveyor, puzzle) -> surveyor.isSolvedBy(puzzle, profile);
    }

    private static BiPredicate<Surveyor, Position> uses(List<String> ids, Techniques techniques) {
        List<LoadedTechnique> usual =
                techniques.profile(Techniques.DEFAULT_PROFILE).techniques();
        for (String id : ids) {
            if (!usual.contains(techniques.get(id))) {
                throw new IllegalArgumentException(
                        "the default path never uses '" + id + "', which is off by default; try --solved-by");
            }
        }
        return (surveyor, puzzle) -> {
            Map<String, Integer> uses = surveyor.uses(puzzle);
            return ids.stream().allMatch(id -> uses.getOrDefault(id, 0) > 0);
        };
    }

    private static BiPredicate<Surveyor, Position> level(List<String> ids, Engine engine) {
        Scales.require(Purpose.LEVEL, engine.catalogue());
        List<Level> levels = ids.stream()
                .map(id -> Level.byId(id).orElseThrow(() -> unknown("level", id, List.of(Level.values()), Level::id)))
                .toList();
        return (surveyor, puzzle) -> levels.contains(surveyor.level(puzzle));
    }

    private static BiPredicate<Surveyor, Position> rating(RatingBand band, Engine engine) {
        Scales.require(Purpose.RANGE, engine.catalogue());
        return (surveyor, puzzle) ->
                band.has(surveyor.rating(Purpose.RANGE, puzzle).value());
    }

    private static <T> IllegalArgumentException unknown(
            String what, String name, Collection<T> known, Function<T, String> id) {
        return new IllegalArgumentException("there is no " + what + " '" + name + "'; choose among "
                + String.join(", ", known.stream().map(id).toList()));
    }
}
