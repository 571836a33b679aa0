import static org.apache.spark.sql.functions.lit;

import casebook.worker.Context;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public void setUp(SparkSession spark, Context context) {
    spark
        .range(0, 4, 1, 1)
        .selectExpr("concat('sku-', 4 - id) AS sku")
        .withColumn("region", lit("north"))
        .sortWithinPartitions("region", "sku")
        .write()
        .partitionBy("region")
        .text(context.tmp().resolve("stock").toString());
  }

  /** One task wrote one small file, so its lines come back in the order they were stored. */
  public Dataset<Row> observe(SparkSession spark, Context context) {
    return spark.read().text(context.tmp().resolve("stock/region=north").toString());
  }
}
