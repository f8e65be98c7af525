package org.whydoku.plugins.constraints;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** Any rule about two cells, as a list of the pairs that it allows: "1-2 2-4 3-6", first cell first. */
@Extension
public final class PairRelation extends Kind {
    public PairRelation() {
        super(
                "relation",
                Text.of("relation", "Beziehung"),
                Text.of(
                        "Two cells joined by a thin teal line hold one of the pairs listed for it.",
                        "Zwei Zellen an einer dünnen türkisen Linie enthalten eines der dafür genannten Paare."),
                Placement.PAIR,
                Parameter.required("pairs", Text.of("allowed pairs", "erlaubte Paare"), "1-2 2-4 4-3"),
                Parameter.optional("label", Text.of("label", "Beschriftung")));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Geometry grid = definition.grid();
        int[] cells = clue.cells();
        int[] partners = partners(clue.text("pairs"), grid.size());
        String list = grid.cellName(cells[0]) + "-" + grid.cellName(cells[1]) + ": " + clue.text("pairs");
        Text rule = Text.of("Allowed in " + list + ".", "Erlaubt in " + list + ".");
        definition
                .rule(rule)
                .generalRule(rule)
                .relate(cells[0], cells[1], (first, second) -> Digits.has(partners[first], second))
                .draw(Figure.line(Point.along(grid, cells), 0.08, "teal"));
        if (clue.has("label")) {
            Edges.label(definition, cells, clue.text("label"));
        }
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        // The relation that generators draw: the product is the one on the label.
        int product = digits[cells[0]] * digits[cells[1]];
        String pairs = IntStream.rangeClosed(1, grid.size())
                .filter(digit -> product % digit == 0 && product / digit <= grid.size())
                .mapToObj(digit -> digit + "-" + product / digit)
                .collect(Collectors.joining(" "));
        return Optional.of(Clue.of(id(), cells).with("pairs", pairs).with("label", product));
    }

    private static int[] partners(String pairs, int size) {
        int[] partners = new int[size + 1];
        for (String pair : pairs.split("[\\s,;]+", -1)) {
            int[] digits = pair.matches("[1-9][0-9]?-[1-9][0-9]?")
                    ? Arrays.stream(pair.split("-", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray()
                    : new int[0];
            if (digits.length == 0 || Math.max(digits[0], digits[1]) > size) {
                throw new IllegalArgumentException("lists '" + pair + "', which is not a pair of digits such as 1-2");
            }
            partners[digits[0]] |= Digits.of(digits[1]);
        }
        return partners;
    }
}
