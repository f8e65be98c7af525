package org.whydoku.plugins.pictures.grid;

import org.whydoku.plugins.pictures.grid.Lattice.Node;
import org.whydoku.plugins.pictures.grid.Windows.Window;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Point;
import org.whydoku.plugins.pictures.image.Quad;

/** Lays a mesh between the corners that a user has shown, and snaps it to whatever lines can be seen. */
public final class Corners {
    private static final int[] SIZES = {9, 4, 5, 6, 7, 8, 10, 12, 16};

    private Corners() {}

    /** Returns the mesh of the size that meets the most crossings; 9 by 9 if it meets hardly any. */
    public static Mesh mesh(Picture picture, Quad outline) {
        Mesh best = new Mesh(9, (row, column) -> outline.at(column / 9.0, row / 9.0));
        double most = 0;
        for (boolean darkLines : new boolean[] {true, false}) {
            LineProbe probe = new LineProbe(picture, darkLines);
            for (int size : SIZES) {
                Lattice lattice = crossings(probe, outline, size);
                // A coarser mesh meets crossings too, but fewer; a finer one misses many.
                double score = lattice.nodes().size() - 0.6 * (size + 1) * (size + 1);
                if (score > most) {
                    most = score;
                    best = Smoothing.mesh(lattice, new Window(size, 0, 0, score));
                }
            }
        }
        return best;
    }

    private static Lattice crossings(LineProbe probe, Quad outline, int size) {
        Lattice lattice = new Lattice();
        for (int row = 0; row <= size; row++) {
            for (int column = 0; column <= size; column++) {
                Quad cell = outline.part(size, row, column);
                Point crossing = probe.crossing(
                        cell.a(), cell.b().minus(cell.a()), cell.d().minus(cell.a()));
                if (crossing != null) {
                    lattice.put(new Node(row, column), crossing);
                }
            }
        }
        return lattice;
    }
}
