package org.whydoku.plugins.formats.common;

import org.whydoku.api.format.Input;
import org.whydoku.api.format.Output;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;
import org.whydoku.api.grid.InvalidPuzzleException;

/** Jigsaw layouts, written as one label for each cell. */
public final class Layouts {
    private Layouts() {}

    /** Returns whether the labels lie in patches of about a house's size, as digits of a puzzle never do. */
    public static boolean isLayout(String labels, int size) {
        if (labels.length() != size * size || labels.indexOf('.') >= 0) {
            return false;
        }
        byte[] counts = new byte[128];
        int joined = 0;
        for (int cell = 0; cell < labels.length(); cell++) {
            char label = labels.charAt(cell);
            if (!(Texts.isDigit(label) || Texts.isLetter(label)) || ++counts[label] > size + size / 2) {
                return false;
            }
            boolean left = cell % size > 0 && labels.charAt(cell - 1) == label;
            joined += left || (cell >= size && labels.charAt(cell - size) == label) ? 1 : 0;
        }
        return 2 * joined >= labels.length();
    }

    /** Returns the grid with these regions, under the user's boxes and rules. */
    public static Geometry geometry(String labels, int size, Input input) {
        int[] regions = new int[labels.length()];
        for (int cell = 0; cell < regions.length; cell++) {
            regions[cell] = labels.charAt(cell);
        }
        return input.geometry(ofBlocks(regions, size).build());
    }

    /** Returns the region or else the box of each cell, counted from 0, for formats that know only one of the two. */
    public static int[] blocks(Geometry geometry, Output output) {
        if (geometry.block(0) < 0) {
            throw new InvalidPuzzleException("this format needs boxes or regions, and the grid has neither");
        }
        if (geometry.hasRegions() && geometry.boxHeight() > 0) {
            output.warn("this format cannot hold boxes beside regions; read it back with --boxes "
                    + geometry.boxHeight() + "x" + geometry.boxWidth());
        }
        int[] blocks = new int[geometry.cellCount()];
        for (int cell = 0; cell < blocks.length; cell++) {
            blocks[cell] = geometry.hasRegions() ? geometry.region(cell) : geometry.block(cell) - 2 * geometry.size();
        }
        return blocks;
    }

    /** Returns the box that f-puzzles puts a cell in unless told otherwise; at a prime size that is its row. */
    public static int usualBlock(int cell, int size) {
        Geometry usual = Geometry.of(size);
        return usual.boxHeight() == 0 ? usual.row(cell) : usual.block(cell) - 2 * size;
    }

    /** Returns one symbol for each cell's {@link #blocks block}. */
    public static String labels(Geometry geometry, Output output) {
        StringBuilder labels = new StringBuilder();
        for (int block : blocks(geometry, output)) {
            labels.append(Digits.symbol(block + 1));
        }
        return labels.toString();
    }

    /** Starts a grid from the block of each cell: with boxes if that is what they are, or else as a jigsaw. */
    public static Geometry.Builder ofBlocks(int[] blocks, int size) {
        Geometry.Builder jigsaw = Geometry.builder(size).regions(blocks);
        if (areBoxes(blocks, size, 1)) {
            return Geometry.builder(size).noBoxes();
        }
        for (int height = 2; height <= size / 2; height++) {
            if (size % height == 0 && areBoxes(blocks, size, height)) {
                return Geometry.builder(size).boxes(height, size / height);
            }
        }
        return jigsaw;
    }

    private static boolean areBoxes(int[] blocks, int size, int height) {
        for (int cell = 0; cell < blocks.length; cell++) {
            int corner = cell - cell / size % height * size - cell % (size / height);
            if (blocks[cell] != blocks[corner]) {
                return false;
            }
        }
        return true;
    }
}
