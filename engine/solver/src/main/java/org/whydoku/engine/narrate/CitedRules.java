package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Claim;
import org.whydoku.api.proof.Proof;
import org.whydoku.api.proof.Total;
import org.whydoku.api.proof.Truth;
import org.whydoku.engine.trace.Step;

/** Names the constraints and derived totals that proofs cite, and says what they allow in a position. */
final class CitedRules {
    private static final int MOST_LISTED = 12;

    private final Position position;
    private final Geometry geometry;
    private final Words words;
    private final List<Integer> diagrams = new ArrayList<>();
    private final List<Total> totals = new ArrayList<>();
    private final List<Integer> triedCells = new ArrayList<>();

    CitedRules(List<Proof> proofs, Words words) {
        this.position = words.position();
        this.geometry = position.geometry();
        this.words = words;
        for (Proof proof : proofs) {
            Arrays.stream(proof.diagrams()).forEach(diagrams::add);
            proof.totals().stream().filter(total -> !totals.contains(total)).forEach(totals::add);
            Arrays.stream(proof.truths()).filter(Truth::isCell).forEach(truth -> triedCells.add(Truth.cell(truth)));
        }
    }

    /** Looks at the step's own claims, and not into their chains. */
    static CitedRules of(Step step, Words words) {
        return new CitedRules(step.claims().stream().map(Claim::proof).toList(), words);
    }

    static boolean areIn(Proof proof) {
        return proof.diagrams().length > 0 || !proof.totals().isEmpty();
    }

    /** Returns every cell that the proof's diagrams and totals speak of. */
    static int[] cellsOf(Proof proof, Geometry geometry) {
        IntStream ofDiagrams = Arrays.stream(proof.diagrams())
                .flatMap(number -> Arrays.stream(geometry.diagram(number).cells()));
        IntStream ofTotals = proof.totals().stream()
                .map(total -> total.weights(geometry))
                .flatMapToInt(weights -> IntStream.range(0, weights.length).filter(cell -> weights[cell] != 0));
        return IntStream.concat(ofDiagrams, ofTotals).distinct().sorted().toArray();
    }

    /** Fills a placeholder such as {@code proof.constraint}; with nothing, if it is none of these or has no value. */
    String phrase(String placeholder) {
        if (diagrams.isEmpty() && totals.isEmpty()) {
            return "";
        }
        return switch (placeholder) {
            case "proof.constraint" -> bareNames().get(0);
            case "proof.constraints" -> names();
            case "proof.rule" ->
                diagrams.isEmpty() ? "" : constraintOf(diagrams.get(0)).rule().in(words.locale());
            case "proof.cells" ->
                subject()
                        .map(diagram -> words.cells(emptyCells(diagram), Words.AND))
                        .orElse("");
            case "proof.fillings" -> subject().map(this::fillings).orElse("");
            case "proof.combinations" -> subject().map(this::combinations).orElse("");
            default -> "";
        };
    }

    /** Lists them with their articles. */
    String names() {
        return words.list(
                bareNames().stream().map(name -> words.say("the", name)).toList(), Words.AND);
    }

    /** Returns the sentences that derive each total, with a space after each. */
    String arithmetic() {
        return totals.stream()
                .map(total -> new Arithmetic(total, position, words).sentences() + " ")
                .collect(Collectors.joining());
    }

    private List<String> bareNames() {
        Stream<String> ofConstraints =
                diagrams.stream().map(diagram -> words.constraint(geometry.constraintOf(diagram)));
        Stream<String> ofTotals = totals.stream()
                .map(total -> words.say("total.name", new Arithmetic(total, position, words).equation()));
        return Stream.concat(ofConstraints, ofTotals).distinct().toList();
    }

    private Constraint constraintOf(int diagram) {
        return geometry.constraints().get(geometry.constraintOf(diagram));
    }

    /** Returns the diagram whose cells the proof tries, or else the first. */
    private Optional<Diagram> subject() {
        List<Diagram> all =
                new ArrayList<>(diagrams.stream().map(geometry::diagram).toList());
        totals.forEach(total -> new Arithmetic(total, position, words).diagram().ifPresent(all::add));
        return all.stream()
                .filter(diagram ->
                        Arrays.stream(emptyCells(diagram)).boxed().toList().equals(triedCells))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    private String fillings(Diagram diagram) {
        List<String> fillings = new ArrayList<>();
        for (int[] filling : diagram.fillings(candidates(), MOST_LISTED + 1)) {
            fillings.add(IntStream.range(0, filling.length)
                    .filter(layer -> position.value(diagram.cell(layer)) == 0)
                    .mapToObj(layer -> Words.digit(filling[layer]))
                    .collect(Collectors.joining("-")));
        }
        return listed(fillings);
    }

    private String combinations(Diagram diagram) {
        int[] sets = diagram.combinations(candidates(), cell -> position.value(cell) == 0);
        return listed(Arrays.stream(sets)
                .mapToObj(set -> "{" + Digits.text(set) + "}")
                .toList());
    }

    private String listed(List<String> options) {
        return options.size() > MOST_LISTED ? "" : words.list(options, Words.OR);
    }

    private int[] candidates() {
        return IntStream.range(0, geometry.cellCount())
                .map(position::candidates)
                .toArray();
    }

    private int[] emptyCells(Diagram diagram) {
        return Arrays.stream(diagram.cells())
                .filter(cell -> position.value(cell) == 0)
                .toArray();
    }
}
