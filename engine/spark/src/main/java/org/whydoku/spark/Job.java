package org.whydoku.spark;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.min;
import static org.apache.spark.sql.functions.min_by;
import static org.apache.spark.sql.functions.row_number;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import scala.Tuple2;

/** One run of a command. Its work gathers in OUTPUT.partial, and OUTPUT appears only when all is done. */
final class Job {
    private static final int FEWEST_TASKS_FOR_A_CORE = 8;
    private static final int MOST_TASKS = 20_000;
    private static final int USUAL_PER_TASK = 1000;
    private static final int MOST_ROUNDS = 20;

    private final Command command;
    private final Arguments arguments;
    private final SparkSession spark;
    private final String format;
    private final Path output;
    private final Path partial;

    Job(Command command, SparkSession spark) {
        this.command = command;
        this.arguments = command.arguments();
        this.spark = spark;
        format = arguments.oneOf("format", "text", "text", "csv", "json", "parquet");
        output = new Path(arguments.get("output", ""));
        partial = output.suffix(".partial");
    }

    void run() throws IOException {
        FileSystem files = output.getFileSystem(spark.sparkContext().hadoopConfiguration());
        if (files.exists(output)) {
            throw new IllegalArgumentException(output + " exists already; name a new folder with -o");
        }
        Path work = files.makeQualified(partial);
        Dataset<Row> rows = arguments.generates() ? generated(work) : answered(work);
        Path result = new Path(work, "result");
        // A row that select leaves out is there only for its warning.
        write(
                rows.filter(col("result").isNotNull().or(col("error").isNotNull()))
                        .drop("key"),
                result);
        tellOfFirst(rows, "error", "an error");
        tellOfFirst(rows, "warning", "a warning");
        if (!files.rename(result, output)) {
            throw new IOException("cannot rename " + result + " to " + output);
        }
        files.delete(work, /* recursive= */ true);
    }

    private Dataset<Row> answered(Path work) throws IOException {
        Table table = new Table(arguments, spark);
        if (table.size == 0) {
            throw new IllegalArgumentException("there is no record in " + arguments.input());
        }
        Dataset<Row> answers = answer(table.records(), table.size, table.fingerprint, new Path(work, "parts"));
        Dataset<Row> kept = arguments.has("unique") ? firsts(answers) : answers;
        // Text has none of the input's columns, and the join would shuffle them all.
        return format.equals("text") ? kept : table.rows.join(kept, "line");
    }

    private static void tellOfFirst(Dataset<Row> rows, String column, String what) {
        Row first = rows.filter(col(column).isNotNull())
                .agg(count(lit(1)), min("line"), min_by(col(column), col("line")))
                .first();
        long count = first.getLong(0);
        if (count > 0) {
            Main.tell(count + (count == 1 ? " row has " : " rows have ") + what + "; the first is line "
                    + first.getLong(1) + ": " + first.getString(2));
        }
    }

    /** Each round makes up for the repeats of the one before, as on the command line. */
    private Dataset<Row> generated(Path work) throws IOException {
        long wanted = arguments.number("count", 1, 1);
        Dataset<Row> all = made(1, wanted, work);
        long next = wanted + 1;
        long missing = wanted - firsts(all).count();
        for (int round = 1; missing > 0 && round < MOST_ROUNDS; round++) {
            all = all.union(made(next, missing, work));
            next += missing;
            missing = wanted - firsts(all).count();
        }
        if (missing > 0) {
            Main.tell(missing + " puzzles are missing: so many were repeats that there may be no others");
        }
        return firsts(all);
    }

    private Dataset<Row> made(long first, long count, Path work) throws IOException {
        JavaPairRDD<Long, String> numbers =
                spark.range(first, first + count).javaRDD().mapToPair(number -> new Tuple2<>(number, ""));
        return answer(numbers, count, "from " + first, new Path(work, "parts-" + first));
    }

    private Dataset<Row> answer(JavaPairRDD<Long, String> records, long size, String input, Path folder)
            throws IOException {
        long tasks = 1 + (size - 1) / arguments.number("per-task", USUAL_PER_TASK, 1);
        if (!arguments.has("per-task")) {
            long fewest = (long) FEWEST_TASKS_FOR_A_CORE * spark.sparkContext().defaultParallelism();
            tasks = Math.min(Math.min(size, MOST_TASKS), Math.max(tasks, fewest));
        }
        String run = arguments.decisive() + " on " + input + " with plugins "
                + command.plugins().fingerprint();
        return new Parts(folder, spark).answer(records, Math.toIntExact(tasks), run, command, spark);
    }

    /** Keeps the first row of each key, and every row that has none. */
    private static Dataset<Row> firsts(Dataset<Row> answers) {
        Column set = coalesce(col("key"), col("line").cast("string"));
        return answers.withColumn(
                        "_place", row_number().over(Window.partitionBy(set).orderBy("line")))
                .filter(col("_place").equalTo(1))
                .drop("_place");
    }

    private void write(Dataset<Row> rows, Path folder) {
        Column value = arguments.has("reverse")
                ? col("value").desc_nulls_last()
                : col("value").asc_nulls_last();
        Dataset<Row> ordered = arguments.has("sort") ? rows.orderBy(value, col("line")) : rows.orderBy("line");
        if (format.equals("text")) {
            // As on the command line, "error" keeps one line for each puzzle where that is what is written.
            boolean inStep = !arguments.generates() && !arguments.command().equals("select");
            ordered = inStep
                    ? ordered.select(coalesce(col("result"), lit("error")))
                    : ordered.filter(col("result").isNotNull()).select("result");
        }
        ordered.write()
                .mode(SaveMode.Overwrite)
                .format(format)
                .option("header", true)
                .option("escape", "\"")
                .save(folder.toString());
    }
}
