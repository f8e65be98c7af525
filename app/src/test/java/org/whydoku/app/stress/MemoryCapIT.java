package org.whydoku.app.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.testing.Whydoku.EASY;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Shell;

class MemoryCapIT {
    @TempDir
    Path folder;

    @Test
    void millionsOfSingleCellsBesideAPuzzleCostLittle() throws Exception {
        Files.writeString(
                folder.resolve("cells.json"),
                "{\"puzzle\":\"" + EASY + "\",\"other\":[" + "1,".repeat(4_000_000) + "\"text\"]}\n");

        assertThat(withHeap("160m").run("whydoku count cells.json").exits(0).lines())
                .containsExactly("1");
    }

    @Test
    void aListLargerThanTheHeapIsSortedWithoutItsRepeats() throws Exception {
        String remark = " " + "x".repeat(10_000);
        String fewer = EASY.replaceFirst("6", ".");
        Files.writeString(folder.resolve("list.txt"), (EASY + remark + "\n" + fewer + remark + "\n").repeat(3000));

        assertThat(withHeap("48m")
                        .run("whydoku select list.txt --unique --sort clues --threads 1")
                        .exits(0)
                        .lines())
                .containsExactly(fewer + remark, EASY + remark);
    }

    private Shell withHeap(String size) {
        return new Shell(folder).with("WHYDOKU_CACHE", "").with("WHYDOKU_OPTS", "-Xmx" + size);
    }
}
