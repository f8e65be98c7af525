package org.whydoku.spark;

import static org.apache.spark.sql.functions.bit_xor;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.xxhash64;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import scala.Tuple2;

/** The input, with the column {@code line}: each row's number from 1, whatever the partitioning. */
final class Table {
    private static final List<String> OWN_COLUMNS = List.of("line", "result", "value", "key", "error", "warning");
    private static final String TEXT_COLUMN = "record";

    final Dataset<Row> rows;
    final long size;

    /** Differs for another input. */
    final String fingerprint;

    private final Column puzzle;

    Table(Arguments arguments, SparkSession spark) {
        String ending = arguments.input().toLowerCase(Locale.ROOT).replaceAll(".*\\.(csv|parquet)(\\.gz|/)?$|.*", "$1");
        String format = arguments.oneOf("input-format", ending.isEmpty() ? "text" : ending, "text", "csv", "parquet");
        DataFrameReader reader = spark.read().format(format);
        if (format.equals("csv")) {
            reader.option("header", true).option("multiLine", true).option("escape", "\"");
        }
        Dataset<Row> read = inFileOrder(reader.load(arguments.input()));
        boolean text = format.equals("text");
        String name = text ? TEXT_COLUMN : arguments.get("column", "puzzle");
        read = text ? read.toDF(name) : read;
        if (Stream.of(read.columns()).noneMatch(name::equalsIgnoreCase)) {
            throw new IllegalArgumentException("the input has no column '" + name + "'; name one of "
                    + String.join(", ", read.columns()) + " with --column");
        }
        puzzle = col("`" + ownName(name).replace("`", "``") + "`").cast(DataTypes.StringType);
        Dataset<Row> numbered = numbered(read, spark);
        rows = text ? numbered.filter(not(puzzle.rlike("^\\s*(#|$)"))) : numbered;
        Row summary =
                rows.agg(count(lit(1)), bit_xor(xxhash64(col("line"), puzzle))).first();
        size = summary.getLong(0);
        fingerprint = size + " records " + summary.get(1);
    }

    JavaPairRDD<Long, String> records() {
        return rows.select(col("line"), puzzle)
                .javaRDD()
                .mapToPair(row -> new Tuple2<>(row.getLong(0), row.getString(1)));
    }

    /** Spark reads the largest pieces first, and cuts them by the size of the cluster. */
    private static Dataset<Row> inFileOrder(Dataset<Row> read) {
        Column file = read.metadataColumn("_metadata");
        return read.withColumn("_file", file.getField("file_path"))
                .withColumn("_piece", file.getField("file_block_start"))
                .withColumn("_row", monotonically_increasing_id())
                .orderBy("_file", "_piece", "_row")
                .drop("_file", "_piece", "_row");
    }

    private static Dataset<Row> numbered(Dataset<Row> read, SparkSession spark) {
        Dataset<Row> renamed =
                read.toDF(Stream.of(read.columns()).map(Table::ownName).toArray(String[]::new));
        return spark.createDataFrame(
                renamed.javaRDD().zipWithIndex().map(indexed -> {
                    List<Object> fields = new ArrayList<>();
                    for (int index = 0; index < indexed._1().length(); index++) {
                        fields.add(indexed._1().get(index));
                    }
                    fields.add(indexed._2() + 1);
                    return RowFactory.create(fields.toArray());
                }),
                renamed.schema().add("line", DataTypes.LongType));
    }

    /** The output of one job may be the input of the next, so a name that has the prefix gets it again. */
    private static String ownName(String column) {
        String bare = column.toLowerCase(Locale.ROOT).replaceFirst("^(input_)+", "");
        return OWN_COLUMNS.contains(bare) ? "input_" + column : column;
    }
}
