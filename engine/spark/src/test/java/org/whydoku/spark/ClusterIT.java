package org.whydoku.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on a standalone master with two workers, of which one dies. The plugin is installed only for the driver. */
class ClusterIT {
    private static final int PARTS = 61;
    private static final Path PLUGIN =
            Path.of("../../app/src/test/resources/org/whydoku/app/release/1.0.0/veteran.jar");

    @Test
    void nothingIsLostOrDoubledWhenAWorkerDies(@TempDir Path folder) throws Exception {
        try (Sandbox sandbox = new Sandbox(folder)) {
            String puzzles =
                    sandbox.whydoku("generate --count 120 --seed 2").exits(0).out();
            Files.writeString(folder.resolve("list.txt"), puzzles.repeat(5) + "11" + ".".repeat(79) + "\n");
            sandbox.whydoku("plugins install " + PLUGIN.toAbsolutePath()).exits(0);
            int port = Sandbox.freePort();
            String url = "spark://" + Sandbox.LOOPBACK + ":" + port;
            Sandbox.Started master = sandbox.daemon("master.Master", "--port " + port);
            Sandbox.await(master, () -> master.err().contains("ALIVE"));
            Sandbox.Started doomed =
                    sandbox.daemon("worker.Worker", "-c 1 -m 1g -d " + folder.resolve("a") + " " + url);
            Sandbox.Started spared =
                    sandbox.daemon("worker.Worker", "-c 1 -m 1g -d " + folder.resolve("b") + " " + url);
            Sandbox.await(doomed, () -> doomed.err().contains("Successfully registered"));
            Sandbox.await(spared, () -> spared.err().contains("Successfully registered"));

            Sandbox.Started job = sandbox.submit(
                    url,
                    "--conf spark.cores.max=2 --conf spark.scheduler.minRegisteredResourcesRatio=1"
                            + " --conf spark.scheduler.maxRegisteredResourcesWaitingTime=10min"
                            + " --conf spark.executorEnv.WHYDOKU_HOME=" + folder.resolve("nowhere")
                            + " --conf spark.shuffle.io.maxRetries=0"
                            + " JAR rate list.txt --scale veteran --per-task 10 -o out");
            Sandbox.await(job, () -> sandbox.parts("out.partial/parts").size() >= 5);
            doomed.kill();
            assertThat(sandbox.parts("out.partial/parts"))
                    .as("done at the kill")
                    .hasSizeLessThan(PARTS);

            assertThat(job.exits(0).err()).contains("Lost executor");
            assertThat(sandbox.output("out"))
                    .hasLineCount(601)
                    .isEqualTo(sandbox.whydoku("rate list.txt --scale veteran")
                            .exits(1)
                            .out());
        }
    }
}
