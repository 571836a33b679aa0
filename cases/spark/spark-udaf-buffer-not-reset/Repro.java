import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

public class Repro {
  @SuppressWarnings("deprecation")
  public Dataset<Row> observe(SparkSession spark) {
    spark.udf().register("any_error", new AnyError());
    return spark
        .sql("SELECT * FROM VALUES (1, NULL), (2, 'disk full'), (3, NULL) AS t(job, error)")
        .coalesce(1)
        .groupBy("job")
        .agg(functions.expr("any_error(error)"));
  }
}
