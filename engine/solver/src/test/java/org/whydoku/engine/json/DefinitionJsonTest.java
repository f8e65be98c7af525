package org.whydoku.engine.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.whydoku.api.constraint.Diagram;
import org.whydoku.api.grid.Geometry;

/** Without its plugin, nothing else shows that a constraint's stored definition is damaged. */
class DefinitionJsonTest {
    private static final int[] CELLS = {0, 1};
    private static final int[] NO_WEIGHTS = {};
    private static final String EDGES =
            DiagramCodec.write(Diagram.ofTotal(Geometry.classic(), CELLS, new int[] {1, 1}, 5));

    @Test
    void edgesReadBack() {
        assertThat(DiagramCodec.write(read(EDGES, CELLS))).isEqualTo(EDGES);
    }

    @Test
    void edgesAreRefusedWhereverTheyAreCutOff() {
        byte[] whole = Base64.getDecoder().decode(EDGES);
        for (int length = 0; length < whole.length; length++) {
            String cut = Base64.getEncoder().encodeToString(Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> read(cut, CELLS)).hasMessageContaining("damaged or cut off");
        }
    }

    @Test
    void edgesForMoreCellsAreRefused() {
        assertThatThrownBy(() -> read(EDGES, new int[] {0})).hasMessageContaining("damaged or cut off");
    }

    @Test
    void halfAPointIsRefused() {
        JsonValue figure = JsonValue.parse("{\"form\": \"line\", \"points\": [0, 0, 1, 1, 2], \"size\": 0.1}");
        assertThatThrownBy(() -> FigureJson.read(figure)).hasMessageContaining("\"points\" must be pairs");
    }

    private static Diagram read(String edges, int[] cells) {
        return DiagramCodec.read(
                JsonValue.parse("{\"edges\": \"" + edges + "\"}").get("edges"), cells, NO_WEIGHTS);
    }
}
