package org.whydoku.engine.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whydoku.engine.io.Written;
import org.whydoku.engine.select.Arrangement.Repeats;

class ArrangementTest {
    private final Random random = new Random(2);

    /** Several puzzles share each line, so that the line cannot be what keeps their order. */
    private final List<Row> rows = IntStream.range(0, 2000)
            .mapToObj(index -> new Row(
                    index / 3,
                    new UUID(random.nextInt(30), random.nextInt(30)),
                    random.nextInt(7),
                    new Written(index % 2 == 0 ? "" : "puzzle,größe", "record\n" + index)))
            .toList();

    @ParameterizedTest
    @ValueSource(longs = {9_000, Long.MAX_VALUE})
    void sortsStablyAndKeepsTheFirstOfEachSetWithFilesOrWithout(long bytesHeld) throws IOException {
        Set<UUID> seen = new HashSet<>();
        List<Row> firsts = rows.stream().filter(row -> seen.add(row.key())).toList();

        assertThat(arranged(Repeats.KEPT, bytesHeld)).isEqualTo(sorted(rows));
        assertThat(arranged(Repeats.DROPPED, bytesHeld)).isEqualTo(sorted(firsts));
        assertThat(arranged(Repeats.LISTED, bytesHeld)).hasSize(rows.size() - firsts.size());
    }

    private List<Row> arranged(Repeats repeats, long bytesHeld) throws IOException {
        List<Row> out = new ArrayList<>();
        try (Arrangement arrangement = new Arrangement(repeats, true, out::add, bytesHeld)) {
            for (Row row : rows) {
                arrangement.add(row);
            }
            arrangement.finish();
        }
        return out;
    }

    private static List<Row> sorted(List<Row> rows) {
        return rows.stream().sorted(Comparator.comparingDouble(Row::order)).toList();
    }
}
