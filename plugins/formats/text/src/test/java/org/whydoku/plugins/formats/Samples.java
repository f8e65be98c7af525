package org.whydoku.plugins.formats;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.Position;
import org.whydoku.api.grid.Rules;

/** One generated puzzle at several stages, and random positions. */
public final class Samples {
    public static final String GIVENS =
            "....4.....2.9.6.5...68.32...8..2..3...7...9..93.....47.7.3.5.2..94...57.2.......6";
    static final String VALUES = "8...4.....2.9.6.547.68.32...8..2..3..67...9..932....4767.395.2..94..257.2.....3.6";
    static final String SOLUTION = "859241763123976854746853219481729635567134982932568147678395421394612578215487396";
    static final String OTHER = ".67...2...8.2.4..3.3...6..8..2....4........7....4.8....9..6.....5.9....28..3.5.94";
    static final Position PUZZLE = Position.parse(GIVENS);
    /** The givens and the values, without 1 in r5c6, 1 in r6c5 and 6 in r6c7. */
    public static final Position POSITION = position();

    private Samples() {}

    /** Returns the rows of a grid, a line each, with this between their cells and this for an empty one. */
    static String rows(String cells, String between, String blank) {
        return rows(cells, "", between, "", blank);
    }

    static String rows(String cells, String before, String between, String after, String blank) {
        int size = (int) Math.sqrt(cells.length());
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length(); cell++) {
            text.append(cell % size == 0 ? before.replace("{n}", "" + (cell / size + 1)) : between);
            text.append(cells.charAt(cell) == '.' ? blank : cells.substring(cell, cell + 1));
            text.append(cell % size == size - 1 ? after + "\n" : "");
        }
        return text.toString();
    }

    static Geometry anyGeometry(Random random) {
        int size = List.of(4, 5, 6, 8, 9, 9, 9, 10, 12, 16, 25).get(random.nextInt(11));
        Geometry usual = Geometry.of(size);
        Geometry.Builder builder = Geometry.builder(size);
        int kind = random.nextInt(6);
        if (kind == 0) {
            builder.regions(staircase(size));
        } else if (kind == 1 && usual.boxHeight() > 0) {
            builder.boxes(usual.boxWidth(), usual.boxHeight());
        } else if (kind == 2) {
            builder.noBoxes();
        } else if (kind == 3 && size == 9) {
            builder.rules(
                    Rules.known().stream().filter(rule -> random.nextBoolean()).toList());
        }
        return builder.build();
    }

    /** Returns givens, perhaps placed digits, and perhaps removals. It need not have a solution. */
    static Position anyPosition(Geometry geometry, Random random) {
        int[] values = new int[geometry.cellCount()];
        Position.Builder builder = Position.builder(geometry);
        double filled = 0.1 + 0.6 * random.nextDouble();
        boolean places = random.nextBoolean();
        boolean removes = random.nextBoolean();
        for (int cell = 0; cell < values.length; cell++) {
            int digit = 1 + random.nextInt(geometry.size());
            if (random.nextDouble() < filled
                    && Arrays.stream(geometry.peers(cell)).noneMatch(peer -> values[peer] == digit)) {
                values[cell] = digit;
                builder = places && random.nextInt(3) == 0 ? builder.place(cell, digit) : builder.given(cell, digit);
            } else if (removes && random.nextInt(5) == 0) {
                builder.restrict(cell, ~Digits.of(digit));
            }
        }
        return builder.build();
    }

    /** Returns regions that each take the end of one row and the start of the next. */
    static int[] staircase(int size) {
        return IntStream.range(0, size * size)
                .map(cell -> (cell + 2) / size % size)
                .toArray();
    }

    private static Position position() {
        Position.Builder builder = PUZZLE.toBuilder();
        for (int cell = 0; cell < 81; cell++) {
            builder.place(cell, Digits.fromSymbol(VALUES.charAt(cell)));
        }
        return builder.restrict(41, ~Digits.of(1))
                .restrict(49, ~Digits.of(1))
                .restrict(51, ~Digits.of(6))
                .build();
    }
}
