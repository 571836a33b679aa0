import casebook.worker.Context;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Control {
  public void setUp(SparkSession spark, Context context) {
    spark.range(10, 11).write().parquet(context.tmp().resolve("common").toString());
    spark.range(20, 21).write().parquet(context.tmp().resolve("rare").toString());
  }

  public Dataset<Row> observe(SparkSession spark, Context context) {
    String common = context.tmp().resolve("common").toString();
    String rare = context.tmp().resolve("rare").toString();
    spark.read().parquet(common, rare).count();
    return spark.read().parquet(common, rare, rare);
  }
}
