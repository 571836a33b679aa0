import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.corr;
import static org.apache.spark.sql.functions.element_at;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.min;
import static org.apache.spark.sql.functions.split;
import static org.apache.spark.sql.functions.udf;

import casebook.worker.Context;
import java.nio.file.Files;
import java.util.List;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

public class Repro {
  private static final List<String> STATEMENTS =
      List.of(
          "SELECT * FROM missing",
          "SELECT nope FROM orders",
          "SELEC 1",
          "SELECT nope(1)",
          "SELECT 1 / id FROM orders",
          "SELECT 1 % id FROM orders",
          "SELECT corr(id, id * id) / min(id) FROM orders",
          "SELECT corr(1 / id, id) FROM orders",
          "SELECT try_divide(1 / id, 2.0) FROM orders",
          "SELECT CAST(concat('x', id) AS INT) FROM orders",
          "SELECT array(1)[id + 5] FROM orders",
          "SELECT pivot_keys[2] FROM (SELECT split(city, '-') AS pivot_keys FROM orders)",
          "SELECT split(city, '-')[2] FROM orders",
          "SELECT 9223372036854775807 + id FROM orders",
          "SELECT raise_error('stop')",
          "SELECT assert_true(id > 5) FROM orders",
          "SELECT id, count(*) FROM orders",
          "SELECT 1 UNION SELECT 1, 2",
          "SELECT id FROM orders EXCEPT ALL SELECT * FROM orders",
          "SELECT (SELECT id FROM orders)",
          "SELECT map(1, 1, 1, 2)",
          "SELECT map(city, 1) FROM orders",
          "SELECT to_date('x', 'yyyy')",
          "SELECT date_format(current_date(), 'YYYY-bb')",
          "SELECT 'a' RLIKE '('",
          "USE missing",
          "SELECT length(1, 2)",
          "SELECT CAST(id + 1000 AS DECIMAL(2, 0)) FROM orders",
          "SELECT reflect('java.lang.Integer', 'parseInt', 'x')",
          "SELECT from_json('{', 'a INT', map('mode', 'FAILFAST'))",
          "SELECT sequence(1, 5, -1)",
          "SELECT sequence(0L, 9000000000000000000L, 1L)",
          "SELECT conv('FFFFFFFFFFFFFFFFFF', 16, 10)",
          "SELECT * FROM orders WHERE sum(id) IN (SELECT 1)",
          "SELECT lead(id) OVER () FROM orders",
          "SELECT id FROM orders a JOIN orders b ON a.id = b.id",
          // Not used to choose the clues.
          "SELECT corr(id, 1 / id) OVER () FROM orders",
          "SELECT avg(id) / count(NULL), corr(id, id) FROM orders",
          "SELECT try_divide(id, 2) / 0 FROM orders",
          "SELECT id DIV (id - id) FROM orders",
          "SELECT * FROM orders PIVOT (sum(1 / id) FOR city IN ('a-b'))",
          "SELECT * FROM orders PIVOT (max(split(city, '-')[2]) FOR id IN (0, 2))",
          "SELECT * FROM orders PIVOT (id FOR city IN ('c'))",
          "SELECT sequence(TIMESTAMP '2021-03-28', TIMESTAMP '2021-03-29', INTERVAL 0 DAY)",
          "SELECT lead(id, id) IGNORE NULLS OVER (ORDER BY id) FROM orders",
          "SELECT inline(array(id)) FROM orders",
          "SELECT bit_count(array(id)) FROM orders",
          "SELECT * FROM orders WHERE struct(id, city) = struct(id)",
          "SELECT make_date(2024, 13 + CAST(id AS INT), 1) FROM orders",
          "SELECT regexp_extract(city, '(a)', 2) FROM orders",
          "SELECT slice(array(id), CAST(id AS INT), 1) FROM orders");

  public Object observe(SparkSession spark, Context context) throws Exception {
    String parquet = context.tmp().resolve("orders").toString();
    String csv =
        Files.writeString(context.tmp().resolve("a.csv"), "1,2\n3,x\n5,6\n7,8\n").toString();
    spark
        .sql("SELECT * FROM VALUES (0L, 'a-b'), (1L, NULL), (2L, 'c') AS t(id, city)")
        .coalesce(1)
        .write()
        .parquet(parquet);
    Dataset<Row> orders = spark.read().parquet(parquet);
    orders.createOrReplaceTempView("orders");
    Mistakes mistakes = new Mistakes();
    for (String statement : STATEMENTS) {
      mistakes.record(statement, () -> spark.sql(statement).collect());
    }
    mistakes.record("DataFrame division", () -> orders.select(lit(1).divide(col("id"))).collect());
    mistakes.record(
        "DataFrame corr, then division",
        () -> orders.agg(corr("id", "id").divide(min("id"))).collect());
    mistakes.record("DataFrame missing column", () -> orders.select("nope").collect());
    mistakes.record("DataFrame bad cast", () -> orders.select(col("city").cast("int")).collect());
    mistakes.record(
        "DataFrame array index",
        () -> orders.select(element_at(split(col("city"), "-"), 3)).collect());
    mistakes.record(
        "null argument of a UDF",
        () ->
            orders
                .select(
                    udf((UDF1<String, Integer>) String::length, DataTypes.IntegerType)
                        .apply(col("city")))
                .collect());
    mistakes.record(
        "null result of a non-nullable UDF",
        () ->
            orders
                .select(
                    udf((UDF1<String, String>) city -> city, DataTypes.StringType)
                        .asNonNullable()
                        .apply(col("city")))
                .collect());
    mistakes.record(
        "wrong result type of a UDF",
        () ->
            orders
                .select(udf((UDF1<Long, Long>) id -> id, DataTypes.StringType).apply(col("id")))
                .collect());
    mistakes.record(
        "array index in a map function",
        () ->
            orders
                .map((MapFunction<Row, Integer>) row -> (new int[62])[62], Encoders.INT())
                .collect());
    mistakes.record(
        "null in a non-nullable column",
        () ->
            spark
                .createDataFrame(
                    List.of(RowFactory.create((Object) null)),
                    new StructType().add("a", "string", false))
                .collect());
    Object unserializable = new Object();
    mistakes.record(
        "task not serializable",
        () -> orders.filter((FilterFunction<Row>) row -> unserializable.hashCode() > 0).collect());
    mistakes.record("missing path", () -> spark.read().parquet(parquet + "-missing").collect());
    mistakes.record("existing path", () -> orders.write().parquet(parquet));
    mistakes.record("CSV read as Parquet", () -> spark.read().parquet(csv).collect());
    mistakes.record(
        "CSV read as Parquet with a schema",
        () -> spark.read().schema("a INT").parquet(csv).collect());
    mistakes.record("CSV read as ORC", () -> spark.read().orc(csv).collect());
    mistakes.record(
        "schema mismatch", () -> spark.read().schema("city INT").parquet(parquet).collect());
    mistakes.record(
        "malformed CSV",
        () -> spark.read().schema("a INT, b INT").option("mode", "FAILFAST").csv(csv).collect());
    mistakes.record("unknown format", () -> spark.read().format("nope").load(csv));
    return mistakes.traces;
  }
}
