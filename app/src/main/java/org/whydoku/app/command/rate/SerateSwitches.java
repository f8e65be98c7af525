package org.whydoku.app.command.rate;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Geometry;
import org.whydoku.app.cli.UsageException;
import picocli.CommandLine.Option;

/** Sukaku Explainer's switches for variants and for other ways of rating, as a mixin. */
final class SerateSwitches {
    @Option(names = "--isX", paramLabel = "0|1", description = "Both diagonals are houses.")
    private int diagonals;

    @Option(names = "--isWindows", paramLabel = "0|1", description = "Windoku.")
    private int windows;

    @Option(names = "--isDG", paramLabel = "0|1", description = "Disjoint groups.")
    private int disjoint;

    @Option(names = "--isAntiKnight", paramLabel = "0|1", description = "Anti-knight.")
    private int knight;

    @Option(names = "--isAntiKing", paramLabel = "0|1", description = "Anti-king.")
    private int king;

    @Option(names = "--isBlocks", paramLabel = "0|1", description = "0 rates a Latin square.")
    private int blocks = 1;

    @Option(names = "--isGirandola", hidden = true)
    private int girandola;

    @Option(names = "--isAsterisk", hidden = true)
    private int asterisk;

    @Option(names = "--isCD", hidden = true)
    private int centreDot;

    @Option(names = "--isToroidal", hidden = true)
    private int toroidal;

    @Option(names = "--isNC", hidden = true)
    private int nonConsecutive;

    @Option(names = "--batch", hidden = true)
    private int batch;

    @Option(names = "--revisedRating", hidden = true)
    private int revised;

    @Option(names = "--FCPlus", hidden = true)
    private int moreImplications;

    @Option(names = "--islkSudokuBUG", hidden = true)
    private int laterGraves = 1;

    @Option(names = "--islkSudokuURUL", hidden = true)
    private int laterLoops = 1;

    @Option(names = "--techs", hidden = true)
    private String techniques = "";

    @Option(
            names = {"-S", "--showArguments"},
            hidden = true)
    private boolean showArguments;

    @Option(
            names = {"-T", "--totalTime"},
            hidden = true)
    private boolean totalTime;

    /** Returns the grid that the switches describe, and warns of those that change nothing here. */
    Geometry geometry(Consumer<String> warnings) {
        List<String> lacking = named(
                "--isGirandola --isAsterisk --isCD --isToroidal --isNC",
                girandola != 0,
                asterisk != 0,
                centreDot != 0,
                toroidal != 0,
                nonConsecutive != 0);
        if (!lacking.isEmpty()) {
            throw new UsageException(
                    "the scale has no rating under " + String.join(", ", lacking) + "; only 0 is taken");
        }
        for (String name : named(
                "--batch --revisedRating --FCPlus --islkSudokuBUG --islkSudokuURUL --techs --showArguments --totalTime",
                batch != 0,
                revised != 0,
                moreImplications != 0,
                laterGraves == 0,
                laterLoops == 0,
                !techniques.isEmpty(),
                showArguments,
                totalTime)) {
            warnings.accept(name + " has no effect: ratings are those of Sudoku Explainer 1.2.1's techniques");
        }
        Geometry.Builder builder = Geometry.builder(9)
                .rules(named(
                        "diagonal windoku disjoint antiknight antiking",
                        diagonals != 0,
                        windows != 0,
                        disjoint != 0,
                        knight != 0,
                        king != 0));
        Geometry geometry = (blocks == 0 ? builder.noBoxes() : builder).build();
        if (!geometry.isClassic()) {
            warnings.accept("a variant is rated with the classic techniques, so Sukaku Explainer may rate it lower");
        }
        return geometry;
    }

    private static List<String> named(String names, boolean... set) {
        String[] each = names.split(" ", -1);
        return IntStream.range(0, set.length)
                .filter(index -> set[index])
                .mapToObj(index -> each[index])
                .toList();
    }
}
