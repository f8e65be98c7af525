package org.whydoku.app.command.select;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.Engine;
import org.whydoku.engine.select.Criteria;
import picocli.CommandLine.Option;

/** The options of {@code select} that say which puzzles match, as a mixin. */
final class CriteriaOptions {
    @Option(names = "--uses", paramLabel = "IDS", description = "The default path uses each of these techniques.")
    private List<String> uses = new ArrayList<>();

    @Option(
            names = "--solved-by",
            paramLabel = "IDS",
            description = "These techniques or profiles alone solve it, such as basics,x-wing.")
    private List<String> solvedBy = new ArrayList<>();

    @Option(names = "--level", paramLabel = "LEVELS", description = "Any of easy, medium, hard, very-hard, extreme.")
    private List<String> levels = new ArrayList<>();

    @Option(names = "--rating", paramLabel = "A-B", description = "A range on the scale se, such as 7.0-8.0.")
    private @Nullable String rating;

    @Option(names = "--clues", paramLabel = "A-B", description = "A number of clues, or a range such as 17-24.")
    private @Nullable String clues;

    @Option(names = "--symmetry", paramLabel = "NAME", description = "The clues have this symmetry, or none.")
    private @Nullable String symmetry;

    @Option(names = "--minimal", description = "It has one solution, and no clue could go.")
    private boolean minimal;

    @Option(names = "--one-step", description = "The basics stall, and finish after one well-chosen step.")
    private boolean oneStep;

    Criteria resolve(Engine engine) {
        Map<String, String> asked = new HashMap<>();
        put(asked, "uses", uses.isEmpty() ? null : String.join(",", uses));
        put(asked, "solved-by", solvedBy.isEmpty() ? null : String.join(",", solvedBy));
        put(asked, "level", levels.isEmpty() ? null : String.join(",", levels));
        put(asked, "rating", rating);
        put(asked, "clues", clues);
        put(asked, "symmetry", symmetry);
        put(asked, "minimal", minimal ? "" : null);
        put(asked, "one-step", oneStep ? "" : null);
        return new Criteria(asked, engine);
    }

    private static void put(Map<String, String> asked, String name, @Nullable String value) {
        if (value != null) {
            asked.put(name, value);
        }
    }
}
