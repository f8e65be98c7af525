package org.whydoku.api.scene;

import java.util.List;

/**
 * A drawing that is ready to be painted. A cell is {@value #CELL} units wide, the grid's top left corner is the origin,
 * and y grows downwards.
 *
 * @param bounds the square that holds the grid, its numbers and the clues outside it
 * @param shapes in the order in which they are painted
 * @param key what the marks on this board mean, and no others
 */
public record Scene(Bounds bounds, List<Shape> shapes, List<KeyEntry> key) {
    /** The width of a cell. */
    public static final int CELL = 100;

    /** Keeps copies of the lists. */
    public Scene {
        shapes = List.copyOf(shapes);
        key = List.copyOf(key);
    }

    /** A square. */
    public record Bounds(double left, double top, double side) {}

    /**
     * One line of a key.
     *
     * @param id the {@link Meaning#key} of the shapes that it explains
     * @param sample a small drawing of them, within {@link #SAMPLE}
     */
    public record KeyEntry(String id, String label, List<Shape> sample) {
        /** The square that holds a sample. That of a rule may reach out by a third of this on either side. */
        public static final Bounds SAMPLE = new Bounds(-20, -20, 40);

        /** Keeps a copy of the sample. */
        public KeyEntry {
            sample = List.copyOf(sample);
        }
    }
}
