package org.whydoku.toolkit.fish;

import java.util.Arrays;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.House;
import org.whydoku.api.strategy.Board;

/**
 * The places that one digit's templates may use. Mutable.
 *
 * <p>A template that serves every row also serves every column, box, region and disjoint group, since each of these
 * families divides the grid. It could still miss a diagonal or a window, so those are kept beside the rows.
 */
public final class TemplateSpace {
    final int[] houses;
    final int[] positions;

    /** The indexes of the {@link #houses} that lack the digit. */
    long needy;

    private final Geometry geometry;

    /** Makes a space without places. */
    public TemplateSpace(Geometry geometry) {
        this.geometry = geometry;
        houses = housesToServe(geometry);
        positions = new int[houses.length];
    }

    /** Takes the digit's places from the board. */
    public TemplateSpace read(Board board, int digit) {
        needy = 0;
        for (int index = 0; index < houses.length; index++) {
            positions[index] = board.positions(houses[index], digit);
            needy |= positions[index] == 0 ? 0 : 1L << index;
        }
        return this;
    }

    /** Becomes a copy of another space of the same geometry. */
    public TemplateSpace set(TemplateSpace other) {
        System.arraycopy(other.positions, 0, positions, 0, positions.length);
        needy = other.needy;
        return this;
    }

    /** Takes a place away. Its houses still need the digit. */
    public TemplateSpace remove(int cell) {
        positions[geometry.row(cell)] &= ~(1 << geometry.column(cell));
        for (int index = geometry.size(); index < houses.length; index++) {
            int place = geometry.indexIn(houses[index], cell);
            positions[index] &= place < 0 ? -1 : ~(1 << place);
        }
        return this;
    }

    /** Returns the places in a row, as a mask of columns. */
    public int columns(int row) {
        return positions[row];
    }

    static int[] housesToServe(Geometry geometry) {
        int[] found = new int[geometry.houseCount()];
        int count = 0;
        for (int number = 0; number < found.length; number++) {
            House house = geometry.house(number);
            boolean servedAnyway =
                    house.isLine() || house.isBlock() || house.kind().equals(House.GROUP);
            if (number < geometry.size() || !servedAnyway) {
                found[count++] = number;
            }
        }
        return Arrays.copyOf(found, count);
    }
}
