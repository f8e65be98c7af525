package org.whydoku.toolkit.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whydoku.api.export.Frame;
import org.whydoku.api.export.Picture;

class OutlineTest {
    private record Move(String text, int depth, int parent, Picture picture, int number) implements Frame {}

    @Test
    void eachCaseIsCutDownToItsStartAndItsEnd() {
        Outline outline = outline(0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 1, 1, 0, 1, 1, 1, 0);

        assertThat(outline.lines())
                .containsExactly(
                        new Outline.Line(0, "1", "m0"),
                        new Outline.Line(0, "2", "m1"),
                        new Outline.Line(1, "4–8", "m3 … m7"),
                        new Outline.Line(1, "9", "m8"),
                        new Outline.Line(1, "12", "m11"),
                        new Outline.Line(0, "13–16", "m12 … m15"),
                        new Outline.Line(0, "17", "m16"));
        assertThat(outline.within(1)).containsExactly(2, 3, 8, 9, 10, 11);
    }

    @Test
    void aProofWithOneCaseNeedsNoOutline() {
        assertThat(outline(0, 1, 1, 1, 1, 1, 0).lines()).isEmpty();
        assertThat(outline().lines()).isEmpty();
    }

    private static Outline outline(int... depths) {
        return new Outline(IntStream.range(0, depths.length)
                .<Frame>mapToObj(at -> new Move("m" + at, depths[at], -1, null, at + 1))
                .toList());
    }
}
