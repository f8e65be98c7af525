package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Total;

/** Works a derived total out as a player would: the houses, less the cages, less the digits that are placed. */
final class Arithmetic {
    private static final int MOST_CELLS_UNROLLED = 8;

    private final Total total;
    private final Position position;
    private final Geometry geometry;
    private final Words words;
    private final long[] weights;

    Arithmetic(Total total, Position position, Words words) {
        this.total = total;
        this.position = position;
        this.geometry = position.geometry();
        this.words = words;
        weights = total.weights(geometry);
    }

    String sentences() {
        List<String> sentences = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            houses(sign).ifPresent(sentences::add);
        }
        for (int sign : new int[] {-1, 1}) {
            constraints(sign).ifPresent(sentences::add);
        }
        int[] counted = cells(cell -> true);
        int[] placed = cells(cell -> position.value(cell) != 0);
        String whole = equation(counted, total.value(geometry));
        if (placed.length == 0 || placed.length == counted.length) {
            sentences.add(words.say("total.result", whole));
        } else if (Arrays.stream(placed).allMatch(cell -> weights[cell] == 1)) {
            sentences.add(words.say(
                    "total.placed", Arrays.stream(placed).map(position::value).sum()));
            sentences.add(words.say("total.result", equation()));
        } else {
            sentences.add(words.say("total.result.placed", whole, equation()));
        }
        return String.join(" ", sentences);
    }

    /** Returns what is left for the empty cells, as in "r2c8 + r2c9 = 7". */
    String equation() {
        int[] empty = cells(cell -> position.value(cell) == 0);
        return empty.length == 0 ? equation(cells(cell -> true), total.value(geometry)) : equation(empty, rest());
    }

    /** Returns the fillings of the empty cells, if they are few enough to speak of. */
    Optional<Diagram> diagram() {
        int[] cells = cells(cell -> position.value(cell) == 0);
        if (cells.length == 0
                || cells.length > MOST_CELLS_UNROLLED
                || Arrays.stream(cells).anyMatch(cell -> Math.abs(weights[cell]) > Total.MAX_FACTOR)
                || Math.abs(rest()) > Integer.MAX_VALUE / 2) {
            return Optional.empty();
        }
        return Optional.ofNullable(Diagram.ofTotal(
                geometry,
                cells,
                Arrays.stream(cells).map(cell -> (int) weights[cell]).toArray(),
                (int) rest()));
    }

    private long rest() {
        return total.value(geometry)
                - IntStream.range(0, weights.length)
                        .mapToLong(cell -> weights[cell] * position.value(cell))
                        .sum();
    }

    private int[] cells(IntPredicate test) {
        return IntStream.range(0, weights.length)
                .filter(cell -> weights[cell] != 0)
                .filter(test)
                .toArray();
    }

    private Optional<String> houses(int sign) {
        int[] houses = terms(total.houses(), total.houseFactors(), sign);
        long sum = (long) houses.length * geometry.size() * (geometry.size() + 1) / 2;
        String key = "total.houses" + (sign < 0 ? ".less" : "") + (houses.length == 1 ? "" : ".plural");
        return houses.length == 0
                ? Optional.empty()
                : Optional.of(capitalised(words.say(key, words.houses(houses, Words.AND), sum)));
    }

    /** Cages are given by their totals, which the picture shows; any other constraint is named. */
    private Optional<String> constraints(int sign) {
        List<String> sums = new ArrayList<>();
        List<String> others = new ArrayList<>();
        List<String> sentences = new ArrayList<>();
        long sum = 0;
        for (int number : terms(total.diagrams(), total.diagramFactors(), sign)) {
            Diagram diagram = geometry.diagram(number);
            String name = words.say("the", words.constraint(geometry.constraintOf(number)));
            if (geometry.constraints().get(geometry.constraintOf(number)).figures().stream()
                            .anyMatch(figure -> figure.form().equals(Figure.CAGE))
                    && IntStream.range(0, diagram.length()).allMatch(layer -> diagram.weight(layer) == 1)) {
                sums.add(Integer.toString(diagram.total()));
                sum += diagram.total();
            } else if (diagram.total() == 0) {
                others.add(name);
            } else {
                sentences.add(words.say(sign > 0 ? "total.other.added" : "total.other", name, diagram.total()));
            }
        }
        if (!sums.isEmpty()) {
            String key = sign > 0 ? "total.cages.added" : "total.cages";
            sentences.add(
                    sums.size() == 1 ? words.say(key + ".one", sum) : words.say(key, String.join(" + ", sums), sum));
        }
        if (!others.isEmpty()) {
            sentences.add(words.say("total.balanced", words.list(others, Words.AND)));
        }
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    /** Returns the terms whose factor has a sign, each as often as it counts. */
    private static int[] terms(int[] terms, int[] factors, int sign) {
        return IntStream.range(0, terms.length)
                .flatMap(index -> IntStream.range(0, factors[index] * sign).map(unused -> terms[index]))
                .toArray();
    }

    private String equation(int[] cells, long value) {
        boolean turned = Arrays.stream(cells).allMatch(cell -> weights[cell] < 0)
                || (value < 0 && Arrays.stream(cells).anyMatch(cell -> weights[cell] < 0));
        int sign = turned ? -1 : 1;
        List<String> right = side(cells, -sign);
        if (value != 0 || right.isEmpty()) {
            right.add(Long.toString(sign * value));
        }
        return (cells.length == 0 ? "0" : String.join(" + ", side(cells, sign))) + " = " + String.join(" + ", right);
    }

    private List<String> side(int[] cells, int sign) {
        List<String> terms = new ArrayList<>();
        for (int cell : cells) {
            if (weights[cell] * sign > 0) {
                terms.add((weights[cell] == sign ? "" : Math.abs(weights[cell]) + "×") + geometry.cellName(cell));
            }
        }
        return terms;
    }

    private static String capitalised(String sentence) {
        return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
    }
}
