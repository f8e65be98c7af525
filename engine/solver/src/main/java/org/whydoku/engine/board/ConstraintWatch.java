package org.whydoku.engine.board;

import java.util.Arrays;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Digits;
import org.whydoku.api.grid.Geometry;

/** Finds a diagram that the digits on a board break, whatever goes in its empty cells. Candidates are left to steps. */
final class ConstraintWatch {
    private static final int NONE = -1;

    private final Geometry geometry;
    private final int[][] diagramsAt;
    private final int[] digits;
    private final byte[] scratch;

    ConstraintWatch(Geometry geometry) {
        this.geometry = geometry;
        diagramsAt = new int[geometry.hasConstraints() ? geometry.cellCount() : 0][0];
        digits = new int[diagramsAt.length];
        int mostNodes = 0;
        for (int diagram = 0; diagram < geometry.diagramCount(); diagram++) {
            mostNodes = Math.max(mostNodes, geometry.diagram(diagram).nodeCount());
            for (int cell : geometry.diagram(diagram).cells()) {
                diagramsAt[cell] = Arrays.copyOf(diagramsAt[cell], diagramsAt[cell].length + 1);
                diagramsAt[cell][diagramsAt[cell].length - 1] = diagram;
            }
        }
        scratch = new byte[mostNodes];
    }

    /** Returns the number of a broken diagram, or -1. */
    int firstBroken(int[] values) {
        for (int diagram = 0; diagram < geometry.diagramCount(); diagram++) {
            if (isBroken(geometry.diagram(diagram), values)) {
                return diagram;
            }
        }
        return NONE;
    }

    /** Does as {@link #firstBroken}, for the diagrams of one cell. */
    int firstBrokenAt(int cell, int[] values) {
        for (int diagram : diagramsAt[cell]) {
            if (isBroken(geometry.diagram(diagram), values)) {
                return diagram;
            }
        }
        return NONE;
    }

    private boolean isBroken(Diagram diagram, int[] values) {
        for (int layer = 0; layer < diagram.length(); layer++) {
            int cell = diagram.cell(layer);
            digits[cell] = values[cell] == 0 ? Digits.all(geometry.size()) : Digits.of(values[cell]);
        }
        return !diagram.canBeFilled(digits, scratch);
    }
}
