package org.whydoku.toolkit.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;

class OutlineTest {
    private record Move(String text, int depth, int parent, Picture picture) implements Frame {}

    @Test
    void eachCaseIsCutDownToItsStartAndItsEnd() {
        Outline outline = outline(0, 0, 1, 1, 2, 2, 1, 0, 1, 1, 1, 0);

        assertThat(outline.lines())
                .containsExactly(
                        new Outline.Line(0, "", "m0"),
                        new Outline.Line(0, "A", "m1 … m6"),
                        new Outline.Line(1, "A1", "m3 … m5"),
                        new Outline.Line(0, "B", "m7 … m10"),
                        new Outline.Line(0, "", "m11"));
        assertThat(outline.within(1)).containsExactly(2, 3, 6);
    }

    @Test
    void aProofWithOneCaseNeedsNoOutline() {
        assertThat(outline(0, 1, 1, 1, 1, 1, 0).lines()).isEmpty();
        assertThat(outline().lines()).isEmpty();
    }

    private static Outline outline(int... depths) {
        return new Outline(IntStream.range(0, depths.length)
                .<Frame>mapToObj(at -> new Move("m" + at, depths[at], -1, null))
                .toList());
    }
}
