package org.whydoku.engine.narrate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Figure;
import org.whydoku.api.grid.Candidate;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.grid.Position;
import org.whydoku.api.proof.Truth;
import org.whydoku.api.text.Messages;

/** Names cells, houses, digits and facts about them, in one language and for one geometry. */
public final class Words {
    public static final String AND = "and";
    public static final String OR = "or";

    private final Messages messages;
    private final Geometry geometry;
    private final @Nullable Position position;

    Words(Messages messages, Geometry geometry) {
        this(messages, geometry, null);
    }

    private Words(Messages messages, Geometry geometry, @Nullable Position position) {
        this.messages = messages;
        this.geometry = geometry;
        this.position = position;
    }

    /** Returns words that can also say what constraints still allow in a position. */
    Words at(Position current) {
        return new Words(messages, geometry, current);
    }

    /** Returns the position that the words are {@link #at}, or else the empty grid. */
    Position position() {
        return position == null ? Position.builder(geometry).build() : position;
    }

    /** Names the constraint at an index, without an article, as in "15 cage at r1c1". */
    public String constraint(int index) {
        Constraint constraint = geometry.constraints().get(index);
        String name = constraint.name().in(locale());
        int[] cells = constraint.clue().cells();
        if (cells.length == 0) {
            return name;
        }
        // A cage goes by the cell that has its label, and a line by the cell where it starts.
        boolean isCage =
                constraint.figures().stream().anyMatch(figure -> figure.form().equals(Figure.CAGE));
        if (isCage || cells.length == 2) {
            Arrays.sort(cells);
        }
        String first = geometry.cellName(cells[0]);
        return say(
                "constraint.at", name, isCage || cells.length != 2 ? first : first + "/" + geometry.cellName(cells[1]));
    }

    Locale locale() {
        return Locale.forLanguageTag(say("language"));
    }

    Geometry geometry() {
        return geometry;
    }

    String say(String key, Object... arguments) {
        return messages.say(key, arguments);
    }

    /** Names a house so that it can follow "in". */
    public String house(int number) {
        House house = geometry.house(number);
        return house.kind().equals(House.DIAGONAL)
                ? say("house.diagonal." + house.number())
                : say("house." + house.kind(), house.number());
    }

    String houses(int[] houses, String conjunction) {
        Map<String, List<Integer>> byKind = new LinkedHashMap<>();
        for (int house : houses) {
            byKind.computeIfAbsent(geometry.house(house).kind(), kind -> new ArrayList<>())
                    .add(house);
        }
        List<String> names = new ArrayList<>();
        if (byKind.size() == 1 && houses.length > 1 && !byKind.containsKey(House.DIAGONAL)) {
            for (int house : houses) {
                names.add(Integer.toString(geometry.house(house).number()));
            }
            return say("houses." + geometry.house(houses[0]).kind(), list(names, conjunction));
        }
        byKind.values().forEach(ofKind -> ofKind.forEach(house -> names.add(house(house))));
        return list(names, conjunction);
    }

    public String cells(int[] cells, String conjunction) {
        List<String> names = new ArrayList<>();
        for (int cell : cells) {
            names.add(geometry.cellName(cell));
        }
        return list(names, conjunction);
    }

    public String digits(int digits, String conjunction) {
        List<String> names = new ArrayList<>();
        for (int digit : Digits.toArray(digits)) {
            names.add(digit(digit));
        }
        return list(names, conjunction);
    }

    static String digit(int digit) {
        return String.valueOf(Digits.symbol(digit));
    }

    /** Names candidates, as in "7 in r1c2 and 3 in r4c4". */
    public String candidates(int[] candidates, String conjunction) {
        List<String> names = new ArrayList<>();
        cellsByDigits(candidates)
                .forEach((digits, cells) ->
                        names.add(say("digit-in", digits(digits, conjunction), list(cells, conjunction))));
        return listOfLists(names, candidates.length, conjunction);
    }

    /** Names the sets that must each get a true candidate, as in "r1c1, r1c2 and 7 in box 3". */
    String truths(int[] truths) {
        List<String> names = new ArrayList<>();
        Map<Integer, List<Integer>> housesByDigit = new LinkedHashMap<>();
        for (int truth : truths) {
            if (Truth.isCell(truth)) {
                names.add(geometry.cellName(Truth.cell(truth)));
            } else {
                housesByDigit
                        .computeIfAbsent(Truth.digit(truth), digit -> new ArrayList<>())
                        .add(Truth.house(truth));
            }
        }
        Map<List<Integer>, Integer> digitsByHouses = new LinkedHashMap<>();
        housesByDigit.forEach(
                (digit, houses) -> digitsByHouses.merge(houses, Digits.of(digit), (some, more) -> some | more));
        digitsByHouses.forEach((houses, digits) -> names.add(say(
                "digit-in",
                digits(digits, AND),
                houses(houses.stream().mapToInt(Integer::intValue).toArray(), AND))));
        // A digit after a comma would read as one more house.
        return digitsByHouses.size() > 2 ? String.join("; ", names) : list(names, AND);
    }

    /** Says that at least one of the candidates is true. */
    public String oneIsTrue(int[] candidates) {
        List<String> clauses = new ArrayList<>();
        cellsByDigits(candidates)
                .forEach((digits, cells) ->
                        clauses.add(say(cells.size() == 1 ? "is" : "is-in", list(cells, OR), digits(digits, OR))));
        return listOfLists(clauses, candidates.length, OR);
    }

    /** Says that none of the candidates can be true. */
    String cannotBe(int[] candidates) {
        return denial("cannot-be", candidates);
    }

    /** Says that none of the candidates is true, as one supposes it. */
    String areFalse(int[] candidates) {
        return denial("is-not", candidates);
    }

    public String conclusion(int[] placements, int[] eliminations) {
        List<String> clauses = new ArrayList<>();
        for (int placement : placements) {
            clauses.add(oneIsTrue(new int[] {placement}));
        }
        if (eliminations.length > 0) {
            clauses.add(cannotBe(eliminations));
        }
        return list(clauses, AND);
    }

    String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        if (last < 1) {
            return last < 0 ? "" : items.get(0);
        }
        return say(conjunction, String.join(", ", items.subList(0, last)), items.get(last));
    }

    /** Where the items hold conjunctions of their own, a comma sets the last one apart. */
    private String listOfLists(List<String> items, int parts, String conjunction) {
        int last = items.size() - 1;
        return last < 1 || parts == items.size()
                ? list(items, conjunction)
                : say(conjunction, String.join(", ", items.subList(0, last)) + ",", items.get(last));
    }

    private String denial(String key, int[] candidates) {
        List<String> clauses = new ArrayList<>();
        cellsByDigits(candidates)
                .forEach((digits, cells) -> clauses.add(
                        say(cells.size() == 1 ? key : key + ".plural", list(cells, AND), digits(digits, OR))));
        // The clauses hold commas and "and" of their own.
        return clauses.size() == 2 && candidates.length == 2 ? list(clauses, AND) : String.join("; ", clauses);
    }

    /** Groups the names of the cells by the digits that each has among the candidates. */
    private Map<Integer, List<String>> cellsByDigits(int[] candidates) {
        Map<Integer, Integer> digitsByCell = new TreeMap<>();
        for (int candidate : candidates) {
            int cell = Candidate.cell(candidate);
            digitsByCell.put(cell, digitsByCell.getOrDefault(cell, 0) | Digits.of(Candidate.digit(candidate)));
        }
        Map<Integer, List<String>> groups = new LinkedHashMap<>();
        digitsByCell.forEach((cell, digits) ->
                groups.computeIfAbsent(digits, key -> new ArrayList<>()).add(geometry.cellName(cell)));
        return groups;
    }
}
