package org.whydoku.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Starts Spark and the command line in a folder of the test's own, on loopback only, and ends what it started. */
final class Sandbox implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";
    static final Path JAR = Path.of("target/whydoku-spark.jar").toAbsolutePath();

    private static final int PATIENCE_MINUTES = 10;

    /** A process, and the files that take its output. */
    record Started(Process process, Path outFile, Path errFile) {
        String out() {
            return read(outFile);
        }

        String err() {
            return read(errFile);
        }

        Started exits(int status) throws InterruptedException {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).as("%s", err()).isEqualTo(status);
            return this;
        }

        void kill() {
            List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList();
            all.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }

    private final Path folder;
    private final Path spark;
    private final List<Started> started = new ArrayList<>();

    Sandbox(Path folder) {
        this.folder = folder;
        assertThat(System.getenv("SPARK_HOME")).as("SPARK_HOME, of Spark 4.1").isNotBlank();
        spark = Path.of(System.getenv("SPARK_HOME"));
    }

    Started whydoku(String arguments) throws IOException {
        return start(Path.of(System.getProperty("whydoku.root"), "bin/whydoku"), arguments);
    }

    Started submit(String master, String arguments) throws IOException {
        return start(
                spark.resolve("bin/spark-submit"),
                "--master " + master + " --conf spark.ui.enabled=false --conf spark.driver.host=" + LOOPBACK
                        + " --conf spark.sql.shuffle.partitions=3 --executor-memory 600m "
                        + arguments.replace("JAR", JAR.toString()));
    }

    Started daemon(String className, String arguments) throws IOException {
        return start(
                spark.resolve("bin/spark-class"),
                "org.apache.spark.deploy." + className + " --host " + LOOPBACK + " --webui-port 0 " + arguments);
    }

    /** Returns the files of an output as one text. */
    String output(String name) {
        return String.join("", parts(name).stream().map(Sandbox::read).toList());
    }

    List<Path> parts(String name) {
        if (!Files.isDirectory(folder.resolve(name))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            return files.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void await(Started running, BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
        while (!condition.getAsBoolean()) {
            assertThat(running.process.isAlive() && System.nanoTime() < deadline)
                    .withFailMessage(running::err)
                    .isTrue();
            Thread.sleep(50);
        }
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() {
        started.forEach(Started::kill);
    }

    private Started start(Path program, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments.split(" ", -1)));
        Path out = Files.createTempFile(folder, "out", ".log");
        Path err = Files.createTempFile(folder, "err", ".log");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("WHYDOKU_HOME", folder.resolve("home").toString());
        builder.environment().put("WHYDOKU_CACHE", "");
        builder.environment().put("SPARK_LOCAL_IP", LOOPBACK);
        builder.environment().put("SPARK_LOCAL_DIRS", folder.toString());
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        builder.environment().put("SPARK_MASTER_OPTS", "-Dspark.master.rest.enabled=false");
        builder.environment()
                .put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir=" + folder);
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        started.add(new Started(process, out, err));
        return started.get(started.size() - 1);
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
