package org.whydoku.app.command.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.engine.generate.ClueRange;
import org.whydoku.engine.generate.Demand;
import org.whydoku.engine.generate.Order;
import org.whydoku.engine.generate.RatingBand;
import picocli.CommandLine.Option;

/** The options of {@code generate} that say what the puzzles on a grid must be like, as a mixin. */
final class OrderOptions {
    @Option(
            names = "--constraints",
            split = ",",
            paramLabel = "KINDS",
            description = "Draw these kinds of constraint, such as cage or thermometer,arrow.")
    private List<String> kinds = new ArrayList<>();

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "easy, medium, hard, very-hard, extreme, or random for one drawn for each puzzle.")
    private @Nullable String level;

    @Option(names = "--rating", paramLabel = "A-B", description = "A range on the scale se, such as 7.0-8.0.")
    private @Nullable String rating;

    @Option(
            names = "--symmetry",
            paramLabel = "NAME",
            description = "none, rotational, horizontal, vertical, diagonal, antidiagonal, quarter-turn, both-axes,"
                    + " both-diagonals, full or random (default: rotational; none with --minimal or --pattern).")
    private @Nullable String symmetry;

    @Option(names = "--clues", paramLabel = "A-B", description = "A number of clues, or a range such as 22-25.")
    private @Nullable String clues;

    @Option(names = "--minimal", description = "Leave no clue that could go.")
    private boolean minimal;

    @Option(
            names = "--technique",
            split = ",",
            paramLabel = "ID",
            description = "Practice: the path uses these techniques, and no harder one before them.")
    private List<String> techniques = new ArrayList<>();

    @Option(names = "--isolate", description = "The basics solve the puzzle with the technique, and not without it.")
    private boolean isolated;

    @Option(names = "--require", description = "The techniques up to its level solve the puzzle, and not without it.")
    private boolean required;

    @Option(names = "--generator", paramLabel = "ID", description = "The generator (default: the first that suits).")
    private @Nullable String generator;

    @Option(names = "--generator-option", paramLabel = "NAME=VALUE", description = "A setting of the generator.")
    private Map<String, String> settings = new LinkedHashMap<>();

    /** Ends an order that has its grid. A wrong option is an {@link IllegalArgumentException}. */
    Order complete(Order.Builder order) {
        if (isolated && required) {
            throw new IllegalArgumentException("--isolate and --require cannot be used together");
        }
        return order.constraints(kinds)
                .level(level)
                .rating(rating == null ? null : RatingBand.parse(rating))
                .symmetry(symmetry)
                .clues(clues == null ? ClueRange.ANY : ClueRange.parse(clues))
                .minimal(minimal)
                .techniques(techniques, isolated ? Demand.ISOLATED : required ? Demand.REQUIRED : Demand.USED)
                .generator(generator, settings)
                .build();
    }

    boolean hasTechnique() {
        return !techniques.isEmpty();
    }
}
