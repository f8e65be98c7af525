package org.whydoku.spark;

import java.io.Serializable;
import java.util.function.BiFunction;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.io.ReadOptions;

/** The SQL functions. Each gives a struct of {@code value}, {@code result}, {@code error} and {@code warning}, and fails no query. */
public final class Functions implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final ThreadLocal<@Nullable Current> CURRENT = new ThreadLocal<>();

    private record Current(String plugins, Answerer answerer) {}

    private final Plugins plugins = new Plugins();

    private Functions() {}

    /** Adds {@code whydoku_rate}, {@code whydoku_count} and {@code whydoku_canonical}, with this machine's plugins. */
    public static void register(SparkSession spark) {
        Functions functions = new Functions();
        StructType answer = StructType.fromDDL("value double, result string, error string, warning string");
        spark.udf().register("whydoku_rate", (UDF2<String, String, Row>) functions::rate, answer);
        spark.udf().register("whydoku_count", (UDF2<String, Number, Row>) functions::count, answer);
        spark.udf().register("whydoku_canonical", (UDF1<String, Row>) functions::canonical, answer);
    }

    private Row rate(@Nullable String puzzle, @Nullable String scale) {
        return answer(puzzle, (answerer, position) -> answerer.rate(position, String.valueOf(scale)));
    }

    private Row count(@Nullable String puzzle, @Nullable Number limit) {
        return answer(puzzle, (answerer, position) -> answerer.count(position, limit == null ? 0 : limit.longValue()));
    }

    private Row canonical(@Nullable String puzzle) {
        return answer(puzzle, Answerer::canonical);
    }

    private Row answer(@Nullable String puzzle, BiFunction<Answerer, Position, Answer> work) {
        Answerer answerer = ofThisTask();
        Answer answer =
                answerer.answer(puzzle, ReadOptions.DETECT, null, read -> work.apply(answerer, read.position()));
        return RowFactory.create(answer.value(), answer.result(), answer.error(), answer.warning());
    }

    private Answerer ofThisTask() {
        Current current = CURRENT.get();
        if (current == null || !current.answerer.servesThisTask() || !current.plugins.equals(plugins.fingerprint())) {
            current = new Current(plugins.fingerprint(), new Answerer(plugins));
            CURRENT.set(current);
        }
        return current.answerer;
    }
}
