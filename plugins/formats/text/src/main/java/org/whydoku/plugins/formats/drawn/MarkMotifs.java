package org.whydoku.plugins.formats.drawn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.whydoku.api.constraint.Placement;
import org.whydoku.plugins.formats.common.Texts;
import org.whydoku.plugins.formats.drawn.Sketch.Form;
import org.whydoku.plugins.formats.drawn.Sketch.Mark;

/** Recognizes the shapes and texts that stand alone: in a cell, on an edge, on a corner or outside the grid. */
final class MarkMotifs {
    /** The signs that point right, down, left and up, at the smaller digit. */
    private static final List<String> SIGNS = List.of(">＞", "v∨V⌄", "<＜", "^∧⌃Λ");

    private static final String SLANTING_ARROWS = "↖↗↙↘";

    private final Paper paper;
    private final Motif.Collector found;
    private final Map<String, Set<Integer>> shaded = new LinkedHashMap<>();
    private boolean anyInequality;

    MarkMotifs(Paper paper, Motif.Collector found) {
        this.paper = paper;
        this.found = found;
    }

    /** Puts each bare text into the small shape that it stands on, since programs often draw the two apart. */
    static List<Mark> labelled(List<Mark> drawn) {
        List<Mark> marks = new ArrayList<>(new LinkedHashSet<>(drawn));
        marks.removeIf(mark -> mark.form() == Form.BARE);
        int shapes = marks.size();
        drawn.stream().filter(mark -> mark.form() == Form.BARE).forEach(text -> {
            int under = IntStream.range(0, shapes)
                    .filter(index -> marks.get(index).form() == Form.ROUND
                            && marks.get(index).width() < 0.9)
                    .filter(index -> Paper.distance(marks.get(index).centre(), text.centre()) < 0.32)
                    .findFirst()
                    .orElse(-1);
            if (under < 0) {
                marks.add(text);
            } else {
                marks.set(under, marks.get(under).withText((marks.get(under).text() + " " + text.text()).strip()));
            }
        });
        return marks;
    }

    void read(List<Mark> marks, List<Sketch.Cage> cages) {
        anyInequality = marks.stream()
                .anyMatch(mark -> direction(mark) >= 0 && !mark.text().equalsIgnoreCase("v"));
        for (Mark mark : marks) {
            List<Integer> cells = paper.touching(mark.centre());
            boolean known = readShading(mark)
                    || (paper.cellAt(mark.centre()) < 0 && readOutside(mark))
                    || (cells.size() == 1 && readInCell(mark, cells))
                    || (cells.size() == 2 && readOnEdge(mark, cells))
                    || (cells.size() == 4 && readOnCorner(mark, cells));
            if (!known) {
                found.addUnknown();
            }
        }
        shaded.forEach(this::addShaded);
        cages.forEach(this::readCage);
    }

    private void readCage(Sketch.Cage cage) {
        boolean total = Texts.number(cage.label()) > 0;
        if (total && cage.mayRepeat()) {
            found.add("open-cage", Placement.AREA, cage.cells(), cage.label(), Kind.SUM);
        } else if (total || cage.label().isEmpty()) {
            found.add(total ? "cage" : "empty-cage", Placement.AREA, cage.cells(), cage.label(), Kind.CAGE, Kind.SUM);
        } else {
            found.add("labelled-cage", Placement.AREA, cage.cells(), "");
        }
    }

    private boolean readShading(Mark mark) {
        if (mark.form() != Form.SQUARE
                || Math.min(mark.width(), mark.height()) < 0.95
                || !mark.text().isEmpty()) {
            return false;
        }
        if (!mark.isHollow()) {
            shaded.computeIfAbsent(mark.fill(), colour -> new TreeSet<>()).addAll(paper.under(mark));
        }
        return true;
    }

    private void addShaded(String colour, Set<Integer> cells) {
        List<List<Integer>> patches =
                cells.size() == paper.size() ? List.of(List.copyOf(cells)) : paper.patches(cells, (a, b) -> true);
        boolean houses = patches.stream().allMatch(patch -> patch.size() == paper.size());
        List<String> possible = List.of(
                Kind.MAXIMUM, Kind.MINIMUM, Kind.COLUMN_INDEXER, Kind.ROW_INDEXER, Kind.BOX_INDEXER, Kind.CLONE);
        Motif look = new Motif(
                colour + "-cells",
                colour,
                Placement.AREA,
                houses ? List.of(Kind.REGION) : List.of(),
                possible,
                List.of());
        patches.forEach(patch -> found.add(look, patch, ""));
    }

    private boolean readOutside(Mark mark) {
        int row = Paper.row(mark.centre());
        int column = Paper.column(mark.centre());
        List<String> numbers = Texts.words(mark.text(), SLANTING_ARROWS + " ");
        if (numbers.size() != 1 || Texts.number(numbers.get(0)) < 0) {
            return false;
        }
        int slant = IntStream.range(0, 4)
                .filter(index -> mark.text().indexOf(SLANTING_ARROWS.charAt(index)) >= 0)
                .findFirst()
                .orElse(-1);
        List<Integer> cells = slant < 0
                ? paper.seenFrom(row, column)
                : paper.ray(row, column, slant < 2 ? -1 : 1, slant % 2 == 0 ? -1 : 1);
        if (!cells.isEmpty() && slant >= 0) {
            found.add("outside-arrow", Placement.DIAGONAL, cells, numbers.get(0), Kind.LITTLE_KILLER);
        } else if (!cells.isEmpty()) {
            found.add(
                    "outside-number",
                    Placement.ROW_OR_COLUMN,
                    cells,
                    numbers.get(0),
                    Kind.SANDWICH,
                    Kind.X_SUM,
                    Kind.SKYSCRAPER);
        }
        return !cells.isEmpty();
    }

    private boolean readInCell(Mark mark, List<Integer> cell) {
        if (!mark.text().isEmpty()
                || mark.width() < 0.45
                || (mark.form() != Form.ROUND && mark.form() != Form.SQUARE)) {
            return false;
        }
        String colour = mark.isHollow() ? Colours.WHITE : mark.fill();
        List<String> parity = List.of(mark.form() == Form.ROUND ? Kind.ODD : Kind.EVEN);
        String name = colour + (mark.form() == Form.ROUND ? "-circle" : "-square");
        found.add(
                new Motif(
                        name,
                        colour,
                        Placement.CELL,
                        colour.equals(Colours.GREY) ? parity : List.of(),
                        mark.isHollow() ? List.of() : parity,
                        List.of()),
                cell,
                "");
        return true;
    }

    private boolean readOnEdge(Mark mark, List<Integer> cells) {
        String text = mark.text();
        int direction = anyInequality ? direction(mark) : -1;
        if (direction >= 0 && direction % 2 == (cells.get(1) - cells.get(0) == 1 ? 0 : 1)) {
            found.add("inequality", Placement.PAIR, direction < 2 ? cells : Paths.reversed(cells), "", Kind.INEQUALITY);
        } else if (text.equalsIgnoreCase("x") || text.equalsIgnoreCase("v")) {
            found.add("xv", Placement.PAIR, cells, text.toUpperCase(Locale.ROOT), Kind.XV);
        } else if (mark.form() == Form.ROUND && mark.width() < 0.6 && (text.isEmpty() || Texts.number(text) > 0)) {
            String colour = mark.isHollow() ? Colours.WHITE : mark.fill();
            boolean black = colour.equals(Colours.BLACK);
            String[] usual =
                    black || mark.isHollow() ? new String[] {black ? Kind.RATIO : Kind.DIFFERENCE} : new String[0];
            found.add(colour + "-dot", Placement.PAIR, cells, text, usual);
        } else {
            return false;
        }
        return true;
    }

    private boolean readOnCorner(Mark mark, List<Integer> cells) {
        String spaced = paper.size() > 9 ? mark.text() : mark.text().replaceAll("[0-9]", "$0 ");
        List<String> digits = Texts.words(spaced, " ,\n\u00a0");
        if (mark.form() != Form.ROUND
                || digits.isEmpty()
                || digits.stream().anyMatch(digit -> Texts.number(digit) < 1)) {
            return false;
        }
        found.add("corner-circle", Placement.CORNER, cells, String.join(" ", digits), Kind.QUADRUPLE);
        return true;
    }

    /** Returns how many quarter turns from the right an inequality sign points, or -1 for any other mark. */
    private static int direction(Mark mark) {
        for (int turns = 0; turns < SIGNS.size() && mark.text().length() == 1; turns++) {
            if (SIGNS.get(turns).contains(mark.text())) {
                return Math.floorMod(turns + Math.round(mark.angle() / 90), 4);
            }
        }
        return -1;
    }
}
