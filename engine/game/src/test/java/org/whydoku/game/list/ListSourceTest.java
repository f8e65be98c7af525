package org.whydoku.game.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whydoku.api.format.Input;
import org.whydoku.api.format.Parser;
import org.whydoku.api.format.Puzzle;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.catalogue.Catalogue;
import org.whydoku.engine.io.PuzzleReader;
import org.whydoku.engine.io.ReadOptions;

@Timeout(600)
class ListSourceTest {
    private static final byte[] THREE = "1...............\n".repeat(3).getBytes(UTF_8);

    @ParameterizedTest
    @CsvSource({"2, CUT, 2", "3, WHOLE, 3", "4, WHOLE, 3"})
    void saysWhenTheHeapHasNoRoomForAllRows(int room, ListSource.Stage stage, int rows)
            throws IOException, InterruptedException {
        PuzzleReader reader = new PuzzleReader(Catalogue.of("lines", List.of(Lines::new)));
        try (ListSource source = new ListSource(THREE.length, reader, ReadOptions.DETECT, room)) {
            source.receive(0, THREE);
            while (source.goOn() == ListSource.Stage.READING) {
                Thread.sleep(5);
            }

            assertThat(source.goOn()).isEqualTo(stage);
            assertThat(source.rowsSoFar()).hasSize(rows).allMatch(row -> row.clues() == 1);
        }
    }

    private static final class Lines implements PuzzleFormat {
        @Override
        public String id() {
            return "lines";
        }

        @Override
        public String description() {
            return "A puzzle a line";
        }

        @Override
        public boolean reads() {
            return true;
        }

        @Override
        public boolean recognizes(Input input) {
            return true;
        }

        @Override
        public Parser parser(Input input) {
            return () -> {
                input.found(input.lineNumber(0), Puzzle.of(Position.parse(input.peek(0))));
                input.skip(1);
                return false;
            };
        }
    }
}
