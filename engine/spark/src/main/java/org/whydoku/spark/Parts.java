package org.whydoku.spark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Serializable;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.whydoku.engine.json.JsonText;
import scala.Tuple2;

/**
 * The answers so far, as one file for each task. A file gets its name only when it is whole, and a line always belongs
 * to the same file, so a task that runs again or twice loses nothing and doubles nothing.
 */
final class Parts implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final String SCHEMA =
            "line long, result string, value double, key string, error string, warning string";
    private static final String PLAN = "_plan";

    private static final String PREFIX = "part-";

    private final String folder;
    private final SerializableConfiguration configuration;

    Parts(Path folder, SparkSession spark) {
        this.folder = folder.toString();
        configuration = new SerializableConfiguration(spark.sparkContext().hadoopConfiguration());
    }

    /**
     * Answers the records that no earlier run has, and returns all answers.
     *
     * @param run tells this run from one with other input, options or plugins
     */
    Dataset<Row> answer(
            JavaPairRDD<Long, String> records, int wantedParts, String run, Command command, SparkSession spark)
            throws IOException {
        int count = plan(run, wantedParts);
        Set<Integer> done = done();
        if (!done.isEmpty()) {
            Main.tell("resuming: " + done.size() + " of " + count + " parts are done");
        }
        // Neighbours in a list are often alike in cost, so they are dealt out like cards.
        records.mapToPair(record -> new Tuple2<>((int) (record._1() % count), record))
                .filter(dealt -> !done.contains(dealt._1()))
                .partitionBy(new HashPartitioner(count))
                .values()
                .foreachPartition(share -> {
                    if (!done.contains(TaskContext.getPartitionId())) {
                        write(share, command.newWorker());
                    }
                });
        return spark.read().schema(SCHEMA).option("mode", "FAILFAST").json(folder);
    }

    /** Returns the number of parts, which is that of the interrupted run if there was one. */
    private int plan(String run, int wantedParts) throws IOException {
        Path plan = new Path(folder, PLAN);

        if (!files().exists(plan)) {
            Path draft = draft();
            try (OutputStream out = files().create(draft)) {
                out.write(new Plan(run, wantedParts).text().getBytes(StandardCharsets.UTF_8));
            }
            publish(draft, plan);
        }
        try (InputStream in = files().open(plan)) {
            return Plan.read(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .partsOf(run);
        } catch (IllegalArgumentException unfit) {
            throw new IllegalArgumentException("cannot go on with " + folder + ": " + unfit.getMessage(), unfit);
        }
    }

    private Set<Integer> done() throws IOException {
        Set<Integer> done = new HashSet<>();
        for (FileStatus file : files().listStatus(new Path(folder))) {
            String name = file.getPath().getName();
            if (name.matches(PREFIX + "\\d{1,9}")) {
                done.add(Integer.parseInt(name.substring(PREFIX.length())));
            }
        }
        return done;
    }

    private void write(Iterator<Tuple2<Long, String>> share, Command.Worker worker) throws IOException {
        Path draft = draft();
        try (Writer out = new BufferedWriter(new OutputStreamWriter(files().create(draft), StandardCharsets.UTF_8))) {
            while (share.hasNext()) {
                Tuple2<Long, String> record = share.next();
                Answer answer = worker.answer(record._1(), record._2());
                if (!answer.equals(Answer.LEFT_OUT)) {
                    out.write(json(record._1(), answer) + "\n");
                }
            }
        }
        publish(draft, new Path(folder, PREFIX + TaskContext.getPartitionId()));
    }

    /** Spark reads no file whose name begins with an underscore. */
    private Path draft() {
        return new Path(folder, "_" + UUID.randomUUID());
    }

    private void publish(Path draft, Path whole) throws IOException {
        if (!files().exists(whole) && !files().rename(draft, whole) && !files().exists(whole)) {
            throw new IOException("cannot rename " + draft + " to " + whole);
        }
    }

    private FileSystem files() throws IOException {
        FileSystem files = new Path(folder).getFileSystem(configuration.value());
        // A local checksum is a second file, which two attempts at one part could mix up.
        return files instanceof LocalFileSystem local ? local.getRawFileSystem() : files;
    }

    private static String json(long line, Answer answer) {
        return JsonText.of(out -> {
            out.writeStartObject();
            out.writeNumberField("line", line);
            out.writeStringField("result", answer.result());
            out.writeObjectField("value", answer.value());
            out.writeStringField("key", answer.key());
            out.writeStringField("error", answer.error());
            out.writeStringField("warning", answer.warning());
            out.writeEndObject();
        });
    }
}
