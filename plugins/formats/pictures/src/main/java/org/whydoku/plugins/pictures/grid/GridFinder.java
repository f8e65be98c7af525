package org.whydoku.plugins.pictures.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whydoku.plugins.pictures.grid.Windows.Window;
import org.whydoku.plugins.pictures.image.Picture;
import org.whydoku.plugins.pictures.image.Plane;
import org.whydoku.plugins.pictures.image.Quad;

/** Finds the square grids in a picture, in passes of which the first nearly always does. */
public final class GridFinder {
    private static final int MOST_FAILURES = 25;
    private static final int MOST_GRIDS = 120;
    private static final int LEAST_PITCH = 11;
    private static final int LEAST_NODES = 9;

    /**
     * @param pixels the least long side of the plane to search
     * @param cellsAcross what an opening is taken for: a cell, or if the fine lines are too faint, a box or a grid
     */
    private record Pass(int pixels, boolean usualPolarity, float contrast, int cellsAcross) {}

    private static final List<Pass> PASSES = List.of(
            new Pass(600, /* usualPolarity= */ true, 3, 1),
            new Pass(600, /* usualPolarity= */ false, 3, 1),
            new Pass(300, /* usualPolarity= */ true, 1.5f, 1),
            new Pass(1200, /* usualPolarity= */ true, 8, 1),
            new Pass(1200, /* usualPolarity= */ false, 8, 1),
            new Pass(300, /* usualPolarity= */ true, 4, 3),
            new Pass(300, /* usualPolarity= */ true, 4, 2),
            new Pass(300, /* usualPolarity= */ true, 2, 9));

    private record Found(Mesh mesh, double score) {}

    private final Picture picture;
    private final List<Found> found = new ArrayList<>();
    private int passes;

    public GridFinder(Picture picture) {
        this.picture = picture;
    }

    /** Returns what may be grids, the likeliest first. Of those that overlap, only reading them tells the right one. */
    public List<Mesh> grids() {
        return found.stream()
                .sorted(Comparator.comparingDouble(grid -> -grid.score()))
                .map(Found::mesh)
                .toList();
    }

    /** Makes the next pass, or returns false if there is none. */
    public boolean lookFurther() {
        if (passes == PASSES.size() || Math.min(picture.width(), picture.height()) < 3 * LEAST_PITCH) {
            return false;
        }
        Pass pass = PASSES.get(passes++);
        Plane plane = picture.plane(Math.max(picture.width(), picture.height()), pass.pixels());
        Seeds seeds = new Seeds(plane);
        boolean darkLines = seeds.looksDarkOnLight() == pass.usualPolarity();
        LineProbe probe = new LineProbe(picture, darkLines);
        int failures = 0;
        for (Quad opening : seeds.find(darkLines, pass.contrast())) {
            Quad seed = opening.part(pass.cellsAcross(), pass.cellsAcross() / 2, pass.cellsAcross() / 2);
            if (failures < MOST_FAILURES
                    && found.size() < MOST_GRIDS
                    && seed.side() >= LEAST_PITCH
                    && !isCovered(seed)
                    && !grow(seed, probe)) {
                failures++;
            }
        }
        return true;
    }

    private boolean isCovered(Quad seed) {
        return found.stream()
                .map(Found::mesh)
                .anyMatch(mesh ->
                        seed.side() > 0.6 * mesh.pitch() && mesh.outline().contains(seed.middle()));
    }

    private boolean grow(Quad seed, LineProbe probe) {
        Lattice lattice = Growth.from(seed, probe);
        if (lattice == null || lattice.nodes().size() < LEAST_NODES) {
            return false;
        }
        Windows windows = new Windows(lattice, probe);
        boolean anyNew = false;
        for (Window window : windows.likeliest()) {
            Mesh mesh = windows.mesh(window);
            if (mesh.outline().isConvex() && found.stream().map(Found::mesh).noneMatch(mesh::isSameAs)) {
                found.add(new Found(mesh, window.score()));
                anyNew |= mesh.outline().contains(seed.middle());
            }
        }
        return anyNew;
    }
}
