package org.whydoku.api.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.Clue;
import org.whydoku.api.constraint.Constraint;
import org.whydoku.api.constraint.Diagram;

/**
 * The shape of a grid: its houses, which cells must differ, and its constraints. Immutable.
 *
 * <p>Houses are numbered rows first, then columns, then boxes, then jigsaw regions, then those of variant rules, then
 * those of constraints. Methods that return an array return a copy; each has an indexed twin that allocates nothing.
 */
public final class Geometry {
    /** The smallest number of digits. */
    public static final int MIN_SIZE = 4;
    /** The largest number of digits. */
    public static final int MAX_SIZE = 25;

    private static final int MAX_CACHED = 64;
    private static final Map<List<Object>, Geometry> CACHE = new ConcurrentHashMap<>();
    private static final Geometry CLASSIC = builder(9).build();

    private final Layout layout;
    private final List<Object> identity;
    private final int size;
    private final int cellCount;
    private final List<House> houses;
    private final int[] houseCells;
    private final byte[] indexInHouse;
    private final int[][] housesOf;
    private final long[] houseBits;
    private final int[][] peersOf;
    private final boolean[] sees;
    private final int[] peersIn;
    private final Constraints constraints;
    private final List<String> rules;
    private final @Nullable Geometry unconstrained;

    private Geometry(Layout layout, List<Object> identity, Constraints constraints, @Nullable Geometry unconstrained) {
        this.layout = layout;
        this.identity = identity;
        this.constraints = constraints;
        this.unconstrained = unconstrained;
        rules = constraints.withKinds(layout.rules());
        size = layout.size();
        cellCount = size * size;
        houses = List.copyOf(constraints.withHouses(layout));
        houseCells = new int[houses.size() * size];
        indexInHouse = new byte[houses.size() * cellCount];
        Arrays.fill(indexInHouse, (byte) -1);
        housesOf = new int[cellCount][0];
        houseBits = new long[cellCount];
        sees = new boolean[cellCount * cellCount];
        for (int house = 0; house < houses.size(); house++) {
            indexHouse(house);
        }
        constraints.markPeers(sees, cellCount);
        peersOf = new int[cellCount][0];
        peersIn = new int[cellCount * houses.size()];
        for (int cell = 0; cell < cellCount; cell++) {
            indexPeers(cell);
        }
    }

    /** Returns the 9x9 grid with 3x3 boxes and no variant rule. */
    public static Geometry classic() {
        return CLASSIC;
    }

    /** Returns the grid of this size with its usual boxes, or with none if the size is prime. */
    public static Geometry of(int size) {
        return size == 9 ? CLASSIC : builder(size).build();
    }

    /** Starts a geometry with {@code size} digits. */
    public static Builder builder(int size) {
        return new Builder(size);
    }

    /** Returns the number of digits, which is also the number of cells in a house. */
    public int size() {
        return size;
    }

    /** Returns the number of cells. */
    public int cellCount() {
        return cellCount;
    }

    /** Returns the number of rows in a box, or 0 if there are no boxes. */
    public int boxHeight() {
        return layout.boxHeight();
    }

    /** Returns the number of columns in a box, or 0 if there are no boxes. */
    public int boxWidth() {
        return layout.boxWidth();
    }

    /** Returns whether the grid has jigsaw regions. */
    public boolean hasRegions() {
        return !layout.regions().isEmpty();
    }

    /** Returns the cell's jigsaw region, counted from 0 in order of first appearance, or -1 if there are none. */
    public int region(int cell) {
        return hasRegions() ? layout.regions().get(cell) : -1;
    }

    /** Returns the variant rules, in the order of {@link Rules#known()}, and then the kinds of its constraints. */
    public List<String> rules() {
        return rules;
    }

    /** Returns whether it has drawn rules. Then houses and peers do not tell whether a grid is a solution. */
    public boolean hasConstraints() {
        return unconstrained != null;
    }

    /** Returns the drawn rules, in the setter's order. */
    public List<Constraint> constraints() {
        return constraints.all();
    }

    /** Returns the clue of each constraint. */
    public List<Clue> clues() {
        return constraints.all().stream().map(Constraint::clue).toList();
    }

    /** Returns the same grid with exactly these constraints, which must have been defined on it. */
    public Geometry withConstraints(List<Constraint> drawn) {
        Geometry plain = withoutConstraints();
        return drawn.isEmpty()
                ? plain
                : new Geometry(layout, List.of(plain, List.copyOf(drawn)), new Constraints(drawn, size), plain);
    }

    /** Returns the same grid with no constraint. */
    public Geometry withoutConstraints() {
        return unconstrained == null ? this : unconstrained;
    }

    /** Returns how many diagrams the constraints have in all. */
    public int diagramCount() {
        return constraints.diagrams().size();
    }

    /** Returns a diagram by its number. They are numbered through, constraint by constraint. */
    public Diagram diagram(int diagram) {
        return constraints.diagrams().get(diagram);
    }

    /** Returns the index of the constraint that a diagram belongs to. */
    public int constraintOf(int diagram) {
        return constraints.ownerOf(diagram);
    }

    /** Returns the number that the first diagram of the constraint at an index has, if it has any. */
    public int firstDiagramOf(int constraint) {
        return constraints.firstDiagramOf(constraint);
    }

    /** Returns the index of the first constraint that keeps two cells distinct, or -1. */
    public int commonConstraint(int first, int second) {
        return constraints.keepingApart(first, second);
    }

    /** Returns whether a full grid, given as the digit of each cell, meets every constraint. Houses are not looked at. */
    public boolean meetsConstraints(int[] digits) {
        for (Constraint constraint : constraints.all()) {
            if (constraint.isBrokenBy(digits)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether this equals {@link #classic()}. */
    public boolean isClassic() {
        return size == 9 && houses.size() == 27 && boxHeight() == 3 && rules().isEmpty();
    }

    /** Returns the cell in a row and a column. */
    public int cell(int row, int column) {
        return row * size + column;
    }

    /** Returns the cell's row, which is also the number of that house. */
    public int row(int cell) {
        return cell / size;
    }

    /** Returns the cell's column. The number of that house is {@code size() + column}. */
    public int column(int cell) {
        return cell % size;
    }

    /** Returns the house that is the cell's box, or else its jigsaw region, or -1 if it has neither. */
    public int block(int cell) {
        return boxHeight() > 0 || hasRegions() ? housesOf[cell][2] : -1;
    }

    /** Returns the name that people use for the cell, as in "r4c2". */
    public String cellName(int cell) {
        return "r" + (row(cell) + 1) + "c" + (column(cell) + 1);
    }

    /** Returns the number of houses. */
    public int houseCount() {
        return houses.size();
    }

    /** Returns a house by its number. */
    public House house(int house) {
        return houses.get(house);
    }

    /** Returns the cell at an index of a house, in reading order. */
    public int cellAt(int house, int index) {
        return houseCells[house * size + index];
    }

    /** Returns the index of a cell in a house, or -1 if the cell is outside it. */
    public int indexIn(int house, int cell) {
        return indexInHouse[house * cellCount + cell];
    }

    /** Returns the houses that hold the cell, rising. */
    public int[] housesOf(int cell) {
        return housesOf[cell].clone();
    }

    /** Returns how many houses hold the cell. */
    public int houseCountOf(int cell) {
        return housesOf[cell].length;
    }

    /** Returns one element of {@link #housesOf}. */
    public int houseOf(int cell, int index) {
        return housesOf[cell][index];
    }

    /** Returns the first house that holds both cells, or -1. Under a leap rule or in a cage, peers need not share a house. */
    public int commonHouse(int first, int second) {
        for (int house : housesOf[first]) {
            if (indexIn(house, second) >= 0) {
                return house;
            }
        }
        return -1;
    }

    /** Returns whether two cells are peers: not the same cell, and never holding the same digit. */
    public boolean sees(int first, int second) {
        return sees[first * cellCount + second];
    }

    /** Returns the cell's peers, rising. */
    public int[] peers(int cell) {
        return peersOf[cell].clone();
    }

    /** Returns how many peers the cell has. */
    public int peerCount(int cell) {
        return peersOf[cell].length;
    }

    /** Returns one element of {@link #peers}. */
    public int peer(int cell, int index) {
        return peersOf[cell][index];
    }

    /** Returns the cell's peers in any house, with bit {@code i} set for {@code cellAt(house, i)}. */
    public int peersIn(int house, int cell) {
        return peersIn[house * cellCount + cell];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Geometry geometry && identity.equals(geometry.identity));
    }

    @Override
    public int hashCode() {
        return identity.hashCode();
    }

    @Override
    public String toString() {
        return size + "x" + size + (hasRegions() ? " jigsaw" : "") + (rules().isEmpty() ? "" : " " + rules());
    }

    /** Returns a bit for each house of the cell. Houses whose numbers differ by 64 share one. */
    long houseBits(int cell) {
        return houseBits[cell];
    }

    private void indexHouse(int house) {
        int[] cells = houses.get(house).cells;
        for (int index = 0; index < size; index++) {
            int cell = cells[index];
            houseCells[house * size + index] = cell;
            indexInHouse[house * cellCount + cell] = (byte) index;
            housesOf[cell] = Arrays.copyOf(housesOf[cell], housesOf[cell].length + 1);
            housesOf[cell][housesOf[cell].length - 1] = house;
            houseBits[cell] |= 1L << house;
            for (int other : cells) {
                sees[cell * cellCount + other] = other != cell;
            }
        }
    }

    private void indexPeers(int cell) {
        int[] found = new int[cellCount];
        int count = 0;
        for (int other = 0; other < cellCount; other++) {
            if (sees(cell, other) || layout.leaps(cell, other)) {
                sees[cell * cellCount + other] = true;
                found[count++] = other;
                for (int house : housesOf[other]) {
                    peersIn[house * cellCount + cell] |= 1 << indexIn(house, other);
                }
            }
        }
        peersOf[cell] = Arrays.copyOf(found, count);
    }

    /** Collects a geometry. Its methods throw {@link InvalidPuzzleException} for a shape that cannot be. */
    public static final class Builder {
        private final int size;
        private final List<String> rules = new ArrayList<>();
        private List<Integer> regions = List.of();
        private int boxHeight = -1;

        private Builder(int size) {
            if (size < MIN_SIZE || size > MAX_SIZE) {
                throw new InvalidPuzzleException("the size must be from 4 to 25, not " + size);
            }
            this.size = size;
        }

        /** Sets the boxes. Unless this or {@link #noBoxes} is called, they are the usual ones, or none on a jigsaw. */
        public Builder boxes(int height, int width) {
            if (height < 2 || width < 2 || (long) height * width != size) {
                throw new InvalidPuzzleException(
                        "boxes of " + height + "x" + width + " do not fit a " + size + "x" + size + " grid");
            }
            boxHeight = height;
            return this;
        }

        /** Leaves out the boxes. */
        public Builder noBoxes() {
            boxHeight = 0;
            return this;
        }

        /** Sets a jigsaw layout from one label for each cell. Cells with equal labels form a region. */
        public Builder regions(int[] labels) {
            if (labels.length != size * size) {
                throw new InvalidPuzzleException(
                        "the jigsaw layout has " + labels.length + " cells, but the grid has " + size * size);
            }
            List<Integer> seen = new ArrayList<>();
            List<Integer> numbered = new ArrayList<>();
            int[] sizes = new int[labels.length];
            for (int label : labels) {
                if (!seen.contains(label)) {
                    seen.add(label);
                }
                numbered.add(seen.indexOf(label));
                sizes[seen.indexOf(label)]++;
            }
            for (int region = 0; region < seen.size(); region++) {
                if (sizes[region] != size) {
                    int cell = numbered.indexOf(region);
                    throw new InvalidPuzzleException("the jigsaw region that holds r" + (cell / size + 1) + "c"
                            + (cell % size + 1) + " has " + sizes[region] + " cells instead of " + size);
                }
            }
            regions = List.copyOf(numbered);
            return this;
        }

        /** Adds variant rules, named as in {@link Rules}. */
        public Builder rules(Collection<String> names) {
            for (String name : names) {
                if (!Rules.known().contains(name)) {
                    throw new InvalidPuzzleException("the rule '" + name
                            + "' is not supported; the supported rules are " + String.join(", ", Rules.known()));
                }
                rules.add(name);
            }
            return this;
        }

        /** Returns the geometry. */
        public Geometry build() {
            int usualHeight = Layout.usualBoxHeight(size);
            if (usualHeight == 0 && (rules.contains(Rules.WINDOKU) || rules.contains(Rules.DISJOINT))) {
                throw new InvalidPuzzleException(
                        "windoku and disjoint groups need a box shape, and size " + size + " has none");
            }
            int height = boxHeight >= 0 ? boxHeight : regions.isEmpty() ? usualHeight : 0;
            List<String> ordered = new ArrayList<>(Rules.known());
            ordered.retainAll(rules);
            List<Object> identity = List.of(size, height, regions, ordered);
            Geometry geometry = CACHE.get(identity);
            if (geometry == null) {
                Layout layout =
                        new Layout(size, height, height == 0 ? 0 : size / height, regions, List.copyOf(ordered));
                geometry = new Geometry(layout, identity, Constraints.NONE, null);
                if (CACHE.size() >= MAX_CACHED) {
                    CACHE.clear();
                }
                CACHE.put(identity, geometry);
            }
            return geometry;
        }
    }
}
