import casebook.worker.Context;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public long observe(SparkSession spark, Context context) throws Exception {
    return Clicks.deliver(spark, context.tmp(), "after.csv");
  }
}
