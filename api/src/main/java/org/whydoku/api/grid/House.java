package org.whydoku.api.grid;

/** A set of cells that holds every digit exactly once. Later versions may add kinds. */
public final class House {
    /** The kind of a row. */
    public static final String ROW = "row";
    /** The kind of a column. */
    public static final String COLUMN = "column";
    /** The kind of a rectangular box. */
    public static final String BOX = "box";
    /** The kind of a jigsaw region. */
    public static final String REGION = "region";
    /** The kind of the diagonals: number 1 runs down from the top left, number 2 from the top right. */
    public static final String DIAGONAL = "diagonal";
    /** The kind of a windoku window. */
    public static final String WINDOW = "window";
    /** The kind of the cells that have the same place in their boxes. */
    public static final String GROUP = "group";
    /** The kind of a house that a constraint makes, by keeping as many cells distinct as there are digits. */
    public static final String EXTRA = "extra";

    private final String kind;
    private final int number;
    final int[] cells;

    House(String kind, int number, int[] cells) {
        this.kind = kind;
        this.number = number;
        this.cells = cells;
    }

    /** Returns one of the constants of this class. */
    public String kind() {
        return kind;
    }

    /** Returns the number that people use for the house, counted from 1 within its kind. */
    public int number() {
        return number;
    }

    /** Returns a copy of the cells, in reading order. */
    public int[] cells() {
        return cells.clone();
    }

    /** Returns whether this is a row or a column. */
    public boolean isLine() {
        return kind.equals(ROW) || kind.equals(COLUMN);
    }

    /** Returns whether this is a box or a jigsaw region. */
    public boolean isBlock() {
        return kind.equals(BOX) || kind.equals(REGION);
    }

    /** Returns the kind and the number, as in "box 4". */
    @Override
    public String toString() {
        return kind + " " + number;
    }
}
