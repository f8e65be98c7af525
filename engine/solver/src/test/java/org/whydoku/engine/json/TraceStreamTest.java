package org.whydoku.engine.json;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whydoku.api.grid.InvalidPuzzleException;

class TraceStreamTest {
    private static final String TWO = "{\"title\": \"Größe\"}\r\n\r\n{\n  \"title\": \"b\"\n}\n";

    @Test
    void readsLinesAndPrettyPrintedValuesInAnyUnicodeEncoding() throws IOException {
        for (byte[] bytes : List.of(
                TWO.getBytes(UTF_8),
                ("\ufeff" + TWO).getBytes(UTF_8),
                TWO.getBytes(UTF_16),
                ("\ufeff" + TWO).getBytes(UTF_16LE))) {
            assertThat(titles(bytes)).containsExactly("1 Größe", "3 b");
        }
    }

    @Test
    void readsAnArrayOfTraces() throws IOException {
        assertThat(titles("[{\"title\": \"a\"},\n{\"title\": \"b\"}]".getBytes(UTF_8)))
                .containsExactly("1 a", "2 b");
    }

    @Test
    void namesTheLineOfWhatIsNoTrace() {
        assertThatThrownBy(() -> titles("{\"title\": \"a\"}\n{\"title\": \"cut".getBytes(UTF_8)))
                .isInstanceOf(InvalidPuzzleException.class)
                .hasMessageStartingWith("line 2: broken JSON");
        assertThatThrownBy(() -> titles("123456789".getBytes(UTF_8)))
                .hasMessageStartingWith("line 1: this is no trace");
        assertThatThrownBy(() -> titles("{\"a\":".repeat(100_000).getBytes(UTF_8)))
                .hasMessage("line 1: the JSON is nested deeper than the limit of 500");
        assertThatThrownBy(() -> titles(("{\"a\":" + "9".repeat(5000) + "}").getBytes(UTF_8)))
                .hasMessage("line 1: the JSON has a name, a number or a text that is too long");
    }

    private static List<String> titles(byte[] bytes) throws IOException {
        TraceStream stream = new TraceStream(new ByteArrayInputStream(bytes));
        List<String> titles = new ArrayList<>();
        for (TraceStream.Item item = stream.next(); item != null; item = stream.next()) {
            titles.add(item.line() + " " + item.json().get("title").text());
        }
        return titles;
    }
}
