package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Visitors who leave, dawdle or ask for too much do not shut the others out. */
class PublicServerIT {
    private static final ServerOptions EMBED_ONLY = new ServerOptions(ServerOptions.LOOPBACK, 0, List.of(), true);
    private static final String STALLED =
            "POST /api/v1/embed/move HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{";
    private static final String SLOW_START =
            "GET /api/v1/embed/start?size=25&level=extreme HTTP/1.1\r\nHost: localhost\r\n\r\n";
    private static final int MAKING_AT_ONCE = 4;

    private final List<Socket> sockets = new ArrayList<>();

    @TempDir
    Path home;

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void stalledUploadsHoldNoThread() throws IOException {
        try (Server server = new Server(home, EMBED_ONLY)) {
            for (int upload = 0; upload < 260; upload++) {
                send(server, STALLED);
            }
            assertThat(server.api().send("GET", "/embed", new byte[0]).statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aSlowUploadIsCutOff() throws IOException {
        try (Server server = new Server(home, EMBED_ONLY, Duration.ofMillis(50))) {
            assertThat(send(server, STALLED).getInputStream().readAllBytes()).isEmpty();
        }
    }

    @Test
    void aReadyPuzzleNeedsNoTurnAndWorkEndsWhenItsClientLeaves() throws Exception {
        try (Server server = new Server(home)) {
            Api api = server.api();
            await(() -> api.get("/stock?size=4").get("easy").asInt() > 0);
            for (int visitor = 0; visitor < MAKING_AT_ONCE; visitor++) {
                send(server, SLOW_START);
            }
            await(() -> threadsMaking() == MAKING_AT_ONCE);
            assertThat(api.get("/embed/start?size=4").at("/grid/size").asInt()).isEqualTo(4);
            assertThat(threadsMaking()).isEqualTo(MAKING_AT_ONCE);

            hangUp();
            // Work that went on would keep this from its turn until it was refused.
            assertThat(api.get("/embed/start?size=6").at("/grid/size").asInt()).isEqualTo(6);
        }
    }

    private Socket send(Server server, String request) throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.api().root().getPort());
        sockets.add(socket);
        socket.setSoTimeout(120_000);
        socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static long threadsMaking() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack)
                        .anyMatch(frame -> frame.getClassName().endsWith(".Stock")
                                && frame.getMethodName().equals("take")))
                .count();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(2));
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).isBefore(deadline);
            Thread.sleep(50);
        }
    }
}
