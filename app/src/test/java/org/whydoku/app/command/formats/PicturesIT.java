package org.whydoku.app.command.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Whydoku;

/** Whydoku reads back the pictures that it draws. */
class PicturesIT {
    private static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "pdf"})
    void aPictureIsToldByItsContent(String format) {
        String file = folder.resolve("puzzle.txt").toString();
        whydoku().run("convert", PUZZLE, "--to", format, "-o", file).exits(0);

        Result result = whydoku().run("convert", file, "--to", "json");

        assertThat(result.exits(0).lines().get(0)).contains("\"values\":\"" + PUZZLE);
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aKillerComesBackWithItsCages() {
        String killer = whydoku()
                .run("generate", "--constraints", "cage", "--seed", "1")
                .exits(0)
                .out();
        String file = folder.resolve("killer.png").toString();
        whydoku().feed(killer, "convert", "-", "--to", "png", "-o", file).exits(0);

        Result result = whydoku().run("solve", file);

        assertThat(result.exits(0).out())
                .isEqualTo(whydoku().feed(killer, "solve", "-").out());
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aPictureThatCannotBeReadSaysWhatToDo() throws IOException {
        Path file = Files.writeString(folder.resolve("photo.jpg"), "\0\0\0\030ftypheic\0\0\0\0");

        assertThat(whydoku().run("hint", file.toString()).exits(1).err()).contains("HEIC", "as JPEG or PNG");
    }

    private Whydoku whydoku() {
        return new Whydoku(folder.resolve("home"));
    }
}
