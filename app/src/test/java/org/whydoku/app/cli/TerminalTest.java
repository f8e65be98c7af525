package org.whydoku.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private static final String ERASE = "\r\u001b[K";

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(InputStream.nullInputStream(), screen, screen, true, true);

    @Test
    void theBarGivesWayToResultsAndMessages() throws IOException {
        terminal.showStatus("bar");
        terminal.println("result");
        terminal.showStatus("bar");
        terminal.tell("message");

        assertThat(screen.toString(UTF_8))
                .isEqualTo(ERASE + "bar" + ERASE + "result\n" + ERASE + "bar" + ERASE + "whydoku: message\n");
    }

    @Test
    void theBarNeverErasesHalfAResult() throws IOException {
        terminal.write("half".getBytes(UTF_8), 4);
        terminal.showStatus("bar");

        assertThat(screen.toString(UTF_8)).isEqualTo("half");
    }

    @Test
    void aMessageCannotSteerTheTerminal() {
        terminal.tell("Größe\u001b[2J\u009b");

        assertThat(screen.toString(UTF_8)).isEqualTo("whydoku: Größe?[2J?\n");
    }

    @Test
    void theBarTellsTheTimeLeftIfTheTotalIsKnown() {
        assertThat(Progress.line(1200, 25, 100, 1300))
                .isEqualTo("[######..................] 25%  1,200 done in 21:40, 1:05:00 left");
        assertThat(Progress.line(1200, 25, 0, 7)).isEqualTo("1,200 done in 0:07");
    }
}
