package org.whydoku.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.SparkSession;

/** The job for {@code spark-submit}. It exits with 0 also if rows have errors, 1 if it failed, and 2 for wrong usage. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int status = run(arguments);
        if (status != 0) {
            System.exit(status);
        }
    }

    static void tell(String message) {
        System.err.println("whydoku: " + message.replaceAll("\\R|\\p{Cntrl}", " "));
    }

    private static int run(String[] arguments) {
        try {
            Command command = new Command(new Arguments(arguments), new Plugins());
            // Wrong options are refused before a cluster is asked for anything.
            command.newWorker();
            submit(command);
            return 0;
        } catch (IllegalArgumentException wrong) {
            tell(String.valueOf(wrong.getMessage()));
            return 2;
        } catch (IOException | UncheckedIOException | AnalysisException failure) {
            tell(String.valueOf(failure.getMessage()));
            return 1;
        }
    }

    /** Spark throws an {@link AnalysisException}, as for a missing input, without declaring it. */
    private static void submit(Command command) throws IOException, AnalysisException {
        SparkSession spark = SparkSession.builder()
                .appName("whydoku " + command.arguments().command())
                .getOrCreate();
        try {
            new Job(command, spark).run();
        } finally {
            spark.stop();
        }
    }
}
