package org.whydoku.plugins.formats.setters;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.InvalidPuzzleException;
import org.whydoku.api.grid.Rules;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Groups;
import org.whydoku.plugins.formats.drawn.Kind;
import org.whydoku.plugins.formats.drawn.Paper;
import org.whydoku.plugins.formats.drawn.Paths;
import org.whydoku.plugins.formats.drawn.Setting;

/** Reads the notation of Interactive Sudoku Solver: items such as {@code .Cage~15~R1C1~R1C2}, run together. */
public final class IssReader {
    private static final Map<String, String> OF_CELLS = Map.of(
            "Thermo",
            Kind.THERMOMETER,
            "Renban",
            Kind.RENBAN,
            "Entropic",
            Kind.ENTROPIC,
            "RegionSumLine",
            Kind.REGION_SUM,
            "Between",
            Kind.BETWEEN,
            "Palindrome",
            Kind.PALINDROME,
            "Zipper",
            Kind.ZIPPER,
            "Arrow",
            Kind.ARROW,
            "DoubleArrow",
            Kind.DOUBLE_ARROW,
            "AllDifferent",
            Kind.REGION);
    private static final Map<String, String> OF_VALUE_AND_CELLS = Map.of(
            "Cage",
            Kind.CAGE,
            "Sum",
            Kind.SUM,
            "Whisper",
            Kind.WHISPER,
            "Lockout",
            Kind.LOCKOUT,
            "Modular",
            Kind.MODULAR);
    private static final Map<String, String> OF_NEIGHBOURS = Map.of(
            "WhiteDot",
            Kind.DIFFERENCE,
            "BlackDot",
            Kind.RATIO,
            "X",
            Kind.XV,
            "V",
            Kind.XV,
            "GreaterThan",
            Kind.INEQUALITY);
    private static final Map<String, String> OF_GRID = Map.of(
            "AntiKnight",
            Rules.ANTIKNIGHT,
            "AntiKing",
            Rules.ANTIKING,
            "Windoku",
            Rules.WINDOKU,
            "DisjointSets",
            Rules.DISJOINT,
            "StrictXV",
            Kind.NEGATIVE_XV);

    private final List<List<String>> items;
    private final Setting setting;
    private final Paper paper;
    private final int size;
    private final Map<Integer, Integer> allowedByCell = new TreeMap<>();
    private String type = "";

    public IssReader(String notation, Input input) {
        items = Texts.words(notation.replaceAll("\\s", ""), ".").stream()
                .map(item -> Texts.pieces(item, '~'))
                .toList();
        List<String> shape = items.stream()
                .filter(item -> item.get(0).equals("Shape"))
                .findFirst()
                .orElse(List.of("", "9x9"));
        String spec = String.join("~", shape.subList(1, shape.size()));
        size = Texts.number(Texts.pieces(spec, 'x').get(0));
        if (!spec.equals(size + "x" + size) && !spec.equals(size + "x" + size + "~" + size)) {
            throw new InvalidPuzzleException("the shape " + Texts.quoted(spec)
                    + " is not supported: a grid is square, with a digit for each column");
        }
        setting = new Setting(size, input);
        paper = setting.paper();
    }

    public Puzzle puzzle() {
        readLayout();
        int alternatives = 0;
        for (List<String> item : items) {
            type = item.get(0);
            // What stands within an Or does not hold by itself.
            alternatives += type.equals("Or") || (alternatives > 0 && type.equals("And")) ? 1 : 0;
            if (alternatives > 0) {
                setting.lack("'Or'");
                alternatives -= type.equals("End") ? 1 : 0;
            } else {
                read(item.subList(1, item.size()));
            }
        }
        allowedByCell.forEach(this::enterGiven);
        return setting.puzzle();
    }

    private void readLayout() {
        boolean boxes = items.stream().noneMatch(item -> item.get(0).equals("NoBoxes"));
        if (!boxes) {
            setting.setBlocks(
                    IntStream.generate(() -> -1).limit((long) size * size).toArray());
        }
        for (List<String> item :
                items.stream().filter(each -> each.get(0).equals("Jigsaw")).toList()) {
            int[] labels = item.get(item.size() - 1).chars().toArray();
            if (labels.length != size * size) {
                throw new InvalidPuzzleException(
                        "the jigsaw has " + labels.length + " cells instead of " + size * size);
            }
            List<List<Integer>> regions = Groups.ofBlocks(labels).stream()
                    .filter(region -> region.size() == size)
                    .toList();
            if (regions.size() == size && !boxes) {
                setting.setBlocks(labels);
            } else {
                regions.forEach(region -> setting.add(Kind.REGION, region, ""));
            }
        }
    }

    private void read(List<String> arguments) {
        String first = arguments.isEmpty() ? "" : arguments.get(0);
        List<String> rest = arguments.stream().skip(1).toList();
        if (OF_GRID.containsKey(type)) {
            setting.addRule(OF_GRID.get(type));
        } else if (OF_CELLS.containsKey(type)) {
            setting.add(OF_CELLS.get(type), cells(arguments), "");
        } else if (type.equals("Whisper") && Texts.number(first) < 0) {
            setting.add(Kind.WHISPER, cells(arguments), "5");
        } else if (OF_VALUE_AND_CELLS.containsKey(type)) {
            setting.add(OF_VALUE_AND_CELLS.get(type), cells(rest), first);
        } else if (OF_NEIGHBOURS.containsKey(type)) {
            readNeighbours(OF_NEIGHBOURS.get(type), cells(arguments));
        } else {
            readOther(arguments, first, rest);
        }
    }

    private void readOther(List<String> arguments, String first, List<String> rest) {
        switch (type) {
            case "Shape", "NoBoxes", "Jigsaw", "And", "End", "Priority" -> {}
            case "", "Given" -> arguments.forEach(this::readGiven);
            case "Diagonal" -> setting.addDiagonal(isFormer(first, "1", "-1"));
            case "AntiConsecutive" -> setting.add(Kind.NON_CONSECUTIVE, List.of(), "nowhere");
            case "StrictKropki" ->
                Stream.of(Kind.NON_CONSECUTIVE, Kind.NEGATIVE_RATIO).forEach(setting::addRule);
            case "PillArrow" -> {
                List<Integer> cells = new ArrayList<>(cells(rest));
                cells.subList(0, Math.max(0, Math.min(cells.size(), Texts.number(first))))
                        .sort(null);
                setting.add(Kind.ARROW, cells, first);
            }
            case "Quad" -> setting.add(Kind.QUADRUPLE, paper.aroundCorner(cell(first)), String.join(" ", rest));
            case "Indexing" -> {
                String kind = isFormer(first, "R", "C") ? Kind.ROW_INDEXER : Kind.COLUMN_INDEXER;
                cells(rest).forEach(cell -> setting.add(kind, List.of(cell), ""));
            }
            case "SameValues" -> readSameValues(Texts.number(first), cells(rest));
            case "LittleKiller" -> setting.add(Kind.LITTLE_KILLER, diagonal(cell(String.join("", rest))), first);
            case "Sandwich" -> setting.add(Kind.SANDWICH, line(String.join("", rest)), first);
            case "XSum", "Skyscraper" -> {
                for (int end = 0; end < Math.min(2, rest.size()); end++) {
                    if (!rest.get(end).isEmpty()) {
                        setting.add(
                                type.equals("XSum") ? Kind.X_SUM : Kind.SKYSCRAPER,
                                end == 0 ? line(first) : Paths.reversed(line(first)),
                                rest.get(end));
                    }
                }
            }
            case "Pair", "PairX", "Binary", "BinaryX" -> readPairs(first, rest);
            default -> setting.lack(Texts.quoted(type));
        }
    }

    private boolean isFormer(String argument, String former, String latter) {
        if (!argument.equals(former) && !argument.equals(latter)) {
            throw new InvalidPuzzleException(
                    "'" + type + "' takes " + former + " or " + latter + ", not " + Texts.quoted(argument));
        }
        return argument.equals(former);
    }

    private void readGiven(String text) {
        List<String> parts = Texts.pieces(text, '_');
        int cell = cell(parts.get(0));
        List<Integer> digits =
                parts.stream().skip(1).map(Texts::number).distinct().toList();
        if (digits.isEmpty() || digits.stream().anyMatch(digit -> digit < 1 || digit > size)) {
            throw new InvalidPuzzleException("the given " + Texts.quoted(text) + " needs digits from 1 to " + size);
        }
        // Each item holds, so a cell that is named twice keeps what both allow.
        if (allowedByCell.merge(cell, digits.stream().mapToInt(Digits::of).sum(), (some, more) -> some & more) == 0) {
            throw new InvalidPuzzleException(
                    "the given " + Texts.quoted(text) + " contradicts an earlier one of that cell");
        }
    }

    private void enterGiven(int cell, int allowed) {
        int[] digits = Digits.toArray(allowed);
        int parity = digits[0] % 2;
        if (digits.length == 1) {
            setting.enter(builder -> builder.given(cell, digits[0]));
        } else if (digits.length == (size + parity) / 2
                && Arrays.stream(digits).allMatch(digit -> digit % 2 == parity)) {
            setting.add(parity == 1 ? Kind.ODD : Kind.EVEN, List.of(cell), "");
        } else {
            setting.enter(builder -> builder.givenCandidates(cell, allowed));
        }
    }

    private void readNeighbours(String kind, List<Integer> cells) {
        List<List<Integer>> pairs = IssRelation.pairs(cells).stream()
                .filter(pair -> paper.shareAnEdge(pair.get(0), pair.get(1)))
                .toList();
        if (pairs.isEmpty()) {
            throw new InvalidPuzzleException("'" + type + "' needs cells that share an edge");
        }
        pairs.forEach(pair -> setting.add(kind, pair, kind.equals(Kind.XV) ? type : ""));
    }

    private void readSameValues(int sets, List<Integer> cells) {
        if (sets != cells.size()) {
            setting.lack("'SameValues' with sets of several cells");
            return;
        }
        cells.stream().skip(1).forEach(cell -> setting.add(Kind.CLONE, List.of(cells.get(0), cell), ""));
    }

    /** A name or an empty item starts another line. */
    private void readPairs(String key, List<String> arguments) {
        IssRelation relation = new IssRelation(type, key, size);
        String joined = arguments.stream()
                .map(item -> item.regionMatches(true, 0, "R", 0, 1) ? item : "/")
                .collect(Collectors.joining(" "));
        for (String group : Texts.words(joined, "/")) {
            relation.addTo(setting, cells(Texts.words(group, " ")));
        }
    }

    /** A diagonal is named by one end, and runs on from the left, top, right or bottom side in a turn that is fixed. */
    private List<Integer> diagonal(int start) {
        int row = start / size;
        int column = start % size;
        int down = (column == 0 && row < size - 1) || row == 0 ? 1 : -1;
        int right = column == 0 || (row == size - 1 && column < size - 1) ? 1 : -1;
        return paper.ray(row - down, column - right, down, right);
    }

    private List<Integer> line(String name) {
        int index = name.length() < 2 ? -1 : coordinate(name.substring(1));
        List<Integer> cells = name.startsWith("R") ? paper.seenFrom(index, -1) : paper.seenFrom(-1, index);
        if (cells.isEmpty() || !(name.startsWith("R") || name.startsWith("C"))) {
            throw new InvalidPuzzleException(
                    "'" + type + "' names " + Texts.quoted(name) + ", which is no row or column");
        }
        return cells;
    }

    private List<Integer> cells(List<String> names) {
        if (names.size() > size * size) {
            throw new InvalidPuzzleException("'" + type + "' has more cells than the grid");
        }
        return names.stream().map(this::cell).toList();
    }

    private int cell(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        int split = upper.indexOf('C', 2);
        int cell = upper.startsWith("R") && split > 0
                ? paper.cell(coordinate(upper.substring(1, split)), coordinate(upper.substring(split + 1)))
                : -1;
        if (cell < 0) {
            throw new InvalidPuzzleException("'" + (type.isEmpty() ? "Given" : type) + "' names " + Texts.quoted(name)
                    + ", which is no cell of a " + size + "x" + size + " grid");
        }
        return cell;
    }

    private static int coordinate(String text) {
        return (text.length() == 1 ? Character.digit(text.charAt(0), 26) : Texts.number(text)) - 1;
    }
}
