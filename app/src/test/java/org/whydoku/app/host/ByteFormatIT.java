package org.whydoku.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.PluginJar;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;

/** An installed format that reads bytes, under the guard. */
class ByteFormatIT {
    private static final String PUZZLE = "..3.13....4....2";

    @TempDir
    Path folder;

    @Test
    void itIsHandedTheFileAndMayCountSolutions() throws IOException {
        Whydoku whydoku = install("return head[0] == 1;", """
                var position = Position.builder(input.geometry(4));
                for (int cell = 0; cell < 16; cell++) if (content[cell + 1] > 0) position.given(cell, content[cell + 1]);
                input.warn("solutions: " + input.counter().count(position.build(), 5));
                input.found(1, Puzzle.of(position.build()));
                return false;""");
        Path file =
                Files.write(folder.resolve("a.txt"), new byte[] {1, 0, 0, 3, 0, 1, 3, 0, 0, 0, 0, 4, 0, 0, 0, 0, 2});

        Result result = whydoku.run("convert", file.toString(), "--to", "line");

        assertThat(result.exits(0).lines()).containsExactly(PUZZLE);
        assertThat(result.err()).contains("solutions: 1");
    }

    @Test
    void oneThatFailsAtDetectionIsPassedOver() throws IOException {
        Result result = install("return head[100] == 1;", "return false;").run("count", PUZZLE);

        assertThat(result.exits(0).out()).isEqualTo("1\n");
        assertThat(result.err()).contains("the format 'bytes' of plugin 'bytes'", "switched off");
    }

    private Whydoku install(String recognizing, String reading) throws IOException {
        Whydoku whydoku = new Whydoku(folder.resolve("home"));
        new PluginJar("bytes")
                .extension(
                        "PuzzleFormat",
                        "public String id() { return \"bytes\"; } public String description() { return \"\"; }"
                                + "public boolean reads() { return true; }"
                                + "public boolean recognizesBytes(byte[] head) {" + recognizing + "}"
                                + "public Parser bytesParser(byte[] content, Input input) { return () -> {"
                                + reading + "}; }")
                .writeTo(whydoku.home().plugins());
        return whydoku;
    }
}
