package org.whydoku.plugins.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pf4j.Extension;
import org.whydoku.api.constraint.Automaton;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.constraint.Parameter;
import org.whydoku.api.constraint.Placement;
import org.whydoku.api.constraint.Point;
import org.whydoku.api.constraint.Text;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** The digits are numbers with spaces between them. One that is listed twice appears at least twice. */
@Extension
public final class Quadruple extends Kind {
    public Quadruple() {
        super(
                "quadruple",
                Text.of("quadruple", "Quadrupel"),
                Text.of(
                        "Each digit in a circle on a corner appears in the cells round that corner.",
                        "Jede Ziffer in einem Kreis auf einer Ecke steht in den Zellen um diese Ecke."),
                Placement.CORNER,
                Parameter.required("digits", Text.of("digits", "Ziffern"), "1 2"));
    }

    @Override
    public void define(Clue clue, Definition definition) {
        Geometry grid = definition.grid();
        List<Integer> digits = digits(clue.text("digits"), grid.size());
        List<String> symbols = digits.stream()
                .map(digit -> String.valueOf(Digits.symbol(digit)))
                .toList();
        String list = String.join(", ", symbols);
        Point corner = Point.of(grid, clue.cells());
        definition
                .rule(Text.of("These cells include " + list + ".", "Diese Zellen enthalten " + list + "."))
                .require(clue.cells(), new Including(digits))
                .draw(Figure.circle(corner, 0.62, Figure.PAPER, Figure.INK).over());
        int half = symbols.size() > 2 ? 2 : symbols.size();
        definition.draw(Figure.text(
                corner.plus(0, half < symbols.size() ? -0.11 : 0), 0.24, String.join(" ", symbols.subList(0, half))));
        if (half < symbols.size()) {
            definition.draw(
                    Figure.text(corner.plus(0, 0.12), 0.24, String.join(" ", symbols.subList(half, symbols.size()))));
        }
    }

    @Override
    public Optional<Clue> place(Geometry grid, int[] digits, int[] cells) {
        return Optional.of(Clue.of(id(), cells)
                .with(
                        "digits",
                        Arrays.stream(cells)
                                .map(cell -> digits[cell])
                                .sorted()
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining(" "))));
    }

    private static List<Integer> digits(String text, int size) {
        List<Integer> digits = new ArrayList<>();
        for (String word : text.split(size <= 9 ? "[\\s,]+|(?<=\\d)(?=\\d)" : "[\\s,]+", -1)) {
            if (!word.matches("[1-9][0-9]?") || Integer.parseInt(word) > size || digits.size() == 4) {
                throw new IllegalArgumentException(
                        "needs one to four digits from 1 to " + size + ", not '" + text + "'");
            }
            digits.add(Integer.valueOf(word));
        }
        return digits;
    }

    /** The state has a bit for each listed digit that has been found. */
    private record Including(List<Integer> digits) implements Automaton {
        @Override
        public long next(long found, int index, int digit) {
            for (int listed = 0; listed < digits.size(); listed++) {
                if (digits.get(listed) == digit && (found & (1L << listed)) == 0) {
                    return found | (1L << listed);
                }
            }
            return found;
        }

        @Override
        public boolean accepts(long found) {
            return Long.bitCount(found) == digits.size();
        }
    }
}
