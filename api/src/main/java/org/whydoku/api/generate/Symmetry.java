package org.whydoku.api.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.whydoku.api.grid.Geometry;

/** A symmetry of the clue cells. These ten are all that a square has, and they go from the least to the most. */
public enum Symmetry {
    /** No symmetry is asked for. */
    NONE("none", 0b0000_0001),
    /** A half turn. */
    ROTATIONAL("rotational", 0b0000_1001),
    /** Top and bottom mirror each other. */
    HORIZONTAL("horizontal", 0b0000_0011),
    /** Left and right mirror each other. */
    VERTICAL("vertical", 0b0000_0101),
    /** A mirror along the diagonal from the top left. */
    DIAGONAL("diagonal", 0b0001_0001),
    /** A mirror along the diagonal from the top right. */
    ANTIDIAGONAL("antidiagonal", 0b1000_0001),
    /** A quarter turn. */
    QUARTER_TURN("quarter-turn", 0b0110_1001),
    /** Both {@link #HORIZONTAL} and {@link #VERTICAL}. */
    BOTH_AXES("both-axes", 0b0000_1111),
    /** Both {@link #DIAGONAL} and {@link #ANTIDIAGONAL}. */
    BOTH_DIAGONALS("both-diagonals", 0b1001_1001),
    /** Every turn and every mirror. */
    FULL("full", 0b1111_1111);

    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLUMNS = 2;
    private static final int TRANSPOSE = 4;

    private final String id;
    // Bit m is set if the symmetry has the move that the flags in m make up.
    private final int moves;

    Symmetry(String id, int moves) {
        this.id = id;
        this.moves = moves;
    }

    /** Returns the symmetry with this {@link #id}, if there is one. */
    public static Optional<Symmetry> byId(String id) {
        for (Symmetry symmetry : values()) {
            if (symmetry.id.equals(id)) {
                return Optional.of(symmetry);
            }
        }
        return Optional.empty();
    }

    /** Returns the fullest symmetry that a set of cells has. */
    public static Symmetry of(Geometry geometry, BitSet cells) {
        Symmetry fullest = NONE;
        for (Symmetry symmetry : values()) {
            fullest = symmetry.holds(geometry, cells) ? symmetry : fullest;
        }
        return fullest;
    }

    /** Returns the name used on the command line and in JSON. */
    public String id() {
        return id;
    }

    /** Returns, rising, the cell and its images: the cells that hold a clue all together or not at all. */
    public int[] orbit(Geometry geometry, int cell) {
        int last = geometry.size() - 1;
        int[] images = new int[Integer.bitCount(moves)];
        int count = 0;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int row = (move & FLIP_ROWS) == 0 ? geometry.row(cell) : last - geometry.row(cell);
            int column = (move & FLIP_COLUMNS) == 0 ? geometry.column(cell) : last - geometry.column(cell);
            int image = (move & TRANSPOSE) == 0 ? row * (last + 1) + column : column * (last + 1) + row;
            if (Arrays.binarySearch(images, 0, count, image) < 0) {
                images[count++] = image;
                Arrays.sort(images, 0, count);
            }
        }
        return Arrays.copyOf(images, count);
    }

    /** Returns whether a set of cells has this symmetry. */
    public boolean holds(Geometry geometry, BitSet cells) {
        for (int cell = cells.nextSetBit(0); this != NONE && cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            for (int image : orbit(geometry, cell)) {
                if (!cells.get(image)) {
                    return false;
                }
            }
        }
        return true;
    }
}
