package org.whydoku.plugins.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.constraint.Definition;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.testkit.KindTester;

/** Each kind's rule in plain code, to hold its diagrams against. */
final class PlainRules {
    record Case(Supplier<ConstraintKind> kind, KindTester.Rule rule) {
        @Override
        public String toString() {
            return kind.get().id();
        }
    }

    private interface OfDigits {
        boolean isMet(Clue clue, int size, int[] digits);
    }

    private PlainRules() {}

    static List<Case> all() {
        return List.of(
                of(
                        Cage::new,
                        (clue, size, d) ->
                                differ(d) && (clue.number("sum", 0) == 0 || sum(d, 0, d.length) == clue.number("sum"))),
                of(Sum::new, (clue, size, d) -> sum(d, 0, d.length) == clue.number("sum")),
                of(LittleKiller::new, (clue, size, d) -> sum(d, 0, d.length) == clue.number("sum")),
                of(Xv::new, (clue, size, d) -> d[0] + d[1] == clue.number("sum", 10)),
                of(
                        Arrow::new,
                        (clue, size, d) -> Arrays.stream(d, 0, clue.number("bulb", 1))
                                        .reduce(0, (number, digit) -> 10 * number + digit)
                                == sum(d, clue.number("bulb", 1), d.length)),
                of(DoubleArrow::new, (clue, size, d) -> d[0] + d[d.length - 1] == sum(d, 1, d.length - 1)),
                of(
                        Zipper::new,
                        (clue, size, d) -> IntStream.range(0, (d.length + 1) / 2)
                                        .map(i -> 2 * i + 1 == d.length ? d[i] : d[i] + d[d.length - 1 - i])
                                        .distinct()
                                        .count()
                                == 1),
                of(
                        Sandwich::new,
                        (clue, size, d) -> sum(
                                        d,
                                        Math.min(indexOf(d, 1), indexOf(d, size)) + 1,
                                        Math.max(indexOf(d, 1), indexOf(d, size)))
                                == clue.number("sum")),
                of(XSum::new, (clue, size, d) -> sum(d, 0, d[0]) == clue.number("sum")),
                of(
                        Skyscraper::new,
                        (clue, size, d) -> IntStream.range(0, size)
                                        .filter(i -> Arrays.stream(d, 0, i).allMatch(nearer -> nearer < d[i]))
                                        .count()
                                == clue.number("count")),
                of(
                        Kropki::new,
                        (clue, size, d) -> clue.text("dot").equals("black")
                                ? high(d) == low(d) * clue.number("value", 2)
                                : high(d) - low(d) == clue.number("value", 1)),
                of(Inequality::new, (clue, size, d) -> d[0] > d[1]),
                of(
                        PairRelation::new,
                        (clue, size, d) ->
                                List.of(clue.text("pairs").split(" ", -1)).contains(d[0] + "-" + d[1])),
                of(Thermometer::new, (clue, size, d) -> successive(d, (a, b) -> a < b)),
                of(SlowThermometer::new, (clue, size, d) -> successive(d, (a, b) -> a <= b)),
                of(
                        Whisper::new,
                        (clue, size, d) -> successive(
                                d,
                                (a, b) -> Math.abs(a - b) >= clue.number("difference", (int) Math.ceil(size / 2.0)))),
                of(
                        Palindrome::new,
                        (clue, size, d) -> IntStream.range(0, d.length).allMatch(i -> d[i] == d[d.length - 1 - i])),
                of(Clone::new, (clue, size, d) -> Arrays.equals(d, 0, d.length / 2, d, d.length / 2, d.length)),
                of(Renban::new, (clue, size, d) -> differ(d) && high(d) - low(d) == d.length - 1),
                of(
                        Nabner::new,
                        (clue, size, d) -> successive(Arrays.stream(d).sorted().toArray(), (a, b) -> b - a >= 2)),
                of(
                        BetweenLine::new,
                        (clue, size, d) -> inner(d).allMatch(digit -> (digit - d[0]) * (digit - d[d.length - 1]) < 0)),
                of(
                        Lockout::new,
                        (clue, size, d) -> Math.abs(d[0] - d[d.length - 1]) >= clue.number("difference", size / 2)
                                && inner(d).allMatch(digit -> (digit - d[0]) * (digit - d[d.length - 1]) > 0)),
                of(
                        EntropicLine::new,
                        (clue, size, d) -> runsDiffer(
                                d,
                                3,
                                digit -> Map.of(4, "abbc", 6, "aabbcc", 8, "aaabbccc", 9, "aaabbbccc")
                                        .get(size)
                                        .charAt(digit - 1))),
                of(
                        ModularLine::new,
                        (clue, size, d) ->
                                runsDiffer(d, clue.number("modulus", 3), digit -> digit % clue.number("modulus", 3))),
                of(Odd::new, (clue, size, d) -> d[0] % 2 == 1),
                of(Even::new, (clue, size, d) -> d[0] % 2 == 0),
                of(Quadruple::new, (clue, size, d) -> includes(d, clue.text("digits"))),
                of(ExtraRegion::new, (clue, size, d) -> differ(d)),
                of(SingleDiagonal::new, (clue, size, d) -> differ(d)),
                new Case(RegionSumLine::new, PlainRules::regionSums),
                new Case(
                        Maximum::new,
                        (clue, grid, g) ->
                                neighbours(grid, clue.cells()[0]).allMatch(other -> g[other] < g[clue.cells()[0]])),
                new Case(
                        Minimum::new,
                        (clue, grid, g) ->
                                neighbours(grid, clue.cells()[0]).allMatch(other -> g[other] > g[clue.cells()[0]])),
                new Case(
                        ColumnIndexer::new, (clue, grid, g) -> indexes(grid.house(grid.row(clue.cells()[0])), clue, g)),
                new Case(
                        RowIndexer::new,
                        (clue, grid, g) -> indexes(grid.house(grid.size() + grid.column(clue.cells()[0])), clue, g)),
                new Case(BoxIndexer::new, (clue, grid, g) -> indexes(grid.house(grid.block(clue.cells()[0])), clue, g)),
                new Case(NonConsecutive::new, (clue, grid, g) -> everyEdge(grid, g, (a, b) -> a != b + 1)),
                new Case(NegativeRatio::new, (clue, grid, g) -> everyEdge(grid, g, (a, b) -> a != 2 * b)),
                new Case(NegativeXv::new, (clue, grid, g) -> everyEdge(grid, g, (a, b) -> a + b != 5 && a + b != 10)));
    }

    private static Case of(Supplier<ConstraintKind> kind, OfDigits rule) {
        return new Case(
                kind,
                (clue, grid, all) -> rule.isMet(
                        clue,
                        grid.size(),
                        Arrays.stream(clue.cells()).map(cell -> all[cell]).toArray()));
    }

    private static boolean regionSums(Clue clue, Geometry grid, int[] digits) {
        int[] cells = clue.cells();
        int[] totals = new int[cells.length];
        int piece = 0;
        for (int index = 0; index < cells.length; index++) {
            piece += index > 0 && grid.block(cells[index]) != grid.block(cells[index - 1]) ? 1 : 0;
            totals[piece] += digits[cells[index]];
        }
        return Arrays.stream(totals, 0, piece + 1).distinct().count() == 1;
    }

    private static boolean includes(int[] digits, String listed) {
        List<Integer> left = new ArrayList<>(Arrays.stream(digits).boxed().toList());
        return listed.replace(" ", "").chars().allMatch(symbol -> left.remove(Integer.valueOf(symbol - '0')));
    }

    private static boolean indexes(House house, Clue clue, int[] digits) {
        int cell = clue.cells()[0];
        return digits[house.cells()[digits[cell] - 1]] == indexOf(house.cells(), cell) + 1;
    }

    private static boolean everyEdge(Geometry grid, int[] digits, Definition.Relation relation) {
        return IntStream.range(0, digits.length)
                .allMatch(
                        cell -> neighbours(grid, cell).allMatch(other -> relation.holds(digits[cell], digits[other])));
    }

    private static IntStream neighbours(Geometry grid, int cell) {
        return IntStream.range(0, grid.cellCount())
                .filter(other ->
                        Math.abs(grid.row(cell) - grid.row(other)) + Math.abs(grid.column(cell) - grid.column(other))
                                == 1);
    }

    private static boolean runsDiffer(int[] digits, int run, IntUnaryOperator classOf) {
        return IntStream.range(0, digits.length)
                .allMatch(i -> differ(Arrays.stream(digits, i, Math.min(digits.length, i + run))
                        .map(classOf)
                        .toArray()));
    }

    private static boolean successive(int[] digits, Definition.Relation relation) {
        return IntStream.range(1, digits.length).allMatch(i -> relation.holds(digits[i - 1], digits[i]));
    }

    private static IntStream inner(int[] digits) {
        return Arrays.stream(digits, 1, digits.length - 1);
    }

    private static boolean differ(int[] digits) {
        return Arrays.stream(digits).distinct().count() == digits.length;
    }

    private static int sum(int[] digits, int from, int to) {
        return Arrays.stream(digits, from, to).sum();
    }

    private static int indexOf(int[] items, int item) {
        return Arrays.stream(items).boxed().toList().indexOf(item);
    }

    private static int low(int[] digits) {
        return Arrays.stream(digits).min().orElseThrow();
    }

    private static int high(int[] digits) {
        return Arrays.stream(digits).max().orElseThrow();
    }
}
