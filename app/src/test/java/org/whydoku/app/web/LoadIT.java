package org.whydoku.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Many clients at once, and jobs that never end by themselves. */
class LoadIT {
    private static final String ENDLESS = "{'kind':'rating','scale':'endless'}";
    private static final int CLIENTS = 20;
    private static final int MOST_JOBS = 32;

    @RegisterExtension
    static final SharedServer SERVER = new SharedServer().with(Puzzles.endlessScale());

    private final Api api = SERVER.api();

    @Test
    void twentyClientsAreServedAndTheJobsOfThoseWhoLeaveEnd() throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        List<Callable<String>> visits = IntStream.range(0, CLIENTS)
                .<Callable<String>>mapToObj(client -> () -> visit(client % 2 == 0))
                .toList();
        for (Future<String> visit : clients.invokeAll(visits)) {
            assertThat(api.get(visit.get()).at("/position/values").asText()).isEqualTo(Puzzles.EASY_SOLVED);
        }
        clients.shutdown();
        assertThat(jobThreadsEnd()).isTrue();
    }

    @Test
    void jobsPastTheLimitAreRefusedWhileMovesGoOn() throws Exception {
        String game = api.game(Puzzles.EASY);
        ExecutorService clients = Executors.newFixedThreadPool(MOST_JOBS);
        Queue<JsonNode> jobs = new ConcurrentLinkedQueue<>();
        CountDownLatch started = new CountDownLatch(MOST_JOBS);
        List<Future<JsonNode>> ends = IntStream.range(0, MOST_JOBS)
                .mapToObj(client -> clients.submit(() -> {
                    JsonNode job = api.call("POST", game + "/analyses", ENDLESS);
                    jobs.add(job);
                    started.countDown();
                    return api.finish(job);
                }))
                .toList();
        assertThat(started.await(2, TimeUnit.MINUTES)).isTrue();

        assertThat(api.refusal(429, "POST", game + "/analyses", ENDLESS)).contains("Too much work");
        assertThat(api.move(game, "set", 0, 4).get("node").asInt()).isEqualTo(1);

        jobs.forEach(job -> api.call("DELETE", Api.pathOf(job), ""));
        for (Future<JsonNode> end : ends) {
            assertThat(end.get().get("state").asText()).isEqualTo("cancelled");
        }
        clients.shutdown();
        assertThat(jobThreadsEnd()).isTrue();
    }

    @Test
    void moreLargeBodiesThanTheHeapHoldsAreRefusedAndLeaveTheirRoomAgain(@TempDir Path home) throws Exception {
        byte[] largest = ("{}" + " ".repeat((16 << 20) - 2)).getBytes(StandardCharsets.UTF_8);
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try (ServerProcess small = new ServerProcess(home, "--port", "0")) {
            Callable<Integer> upload =
                    () -> small.api().send("POST", "/api/v1/games", largest).statusCode();
            for (Future<Integer> status : clients.invokeAll(Collections.nCopies(CLIENTS, upload))) {
                assertThat(status.get()).isIn(400, 429);
            }

            // The room is given back just after an answer has gone out.
            assertThat(IntStream.range(0, 50)
                            .anyMatch(attempt -> small.api()
                                            .send("POST", "/api/v1/games", largest)
                                            .statusCode()
                                    == 400))
                    .isTrue();
        } finally {
            clients.shutdown();
        }
    }

    /** Solves a puzzle. A client that leaves has a job running, and hangs up in the middle of two requests. */
    private String visit(boolean leaves) throws IOException {
        String game = api.game(Puzzles.EASY);
        if (leaves) {
            JsonNode job = api.call("POST", game + "/analyses", ENDLESS);
            hangUpAfter("GET /api/v1" + Api.pathOf(job) + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
            hangUpAfter("POST /api/v1" + game + "/actions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{");
        }
        api.move(game, "set", 0, 4);
        JsonNode path = api.analyse(game, "{'kind':'path'}");
        api.play(game, path, Api.techniquesOf(path).size());
        return game;
    }

    private void hangUpAfter(String request) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), api.root().getPort())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static boolean jobThreadsEnd() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("whydoku-job")) {
                thread.join(Duration.ofMinutes(2).toMillis());
                if (thread.isAlive()) {
                    return false;
                }
            }
        }
        return true;
    }
}
