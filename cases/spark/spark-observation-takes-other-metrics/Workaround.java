import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.lit;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Observation;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public List<List<Object>> observe(SparkSession spark) throws InterruptedException {
    Observation refundAudit = new Observation();
    Observation saleAudit = new Observation();
    Dataset<Long> refunds = spark.range(3).observe(refundAudit, count(lit(1)).as("rows"));
    Dataset<Long> sales = spark.range(8).observe(saleAudit, count(lit(1)).as("rows"));
    refunds.collectAsList();
    sales.collectAsList();
    return Arrays.asList(
        Arrays.asList("refunds", refundAudit.getAsJava().get("rows")),
        Arrays.asList("sales", saleAudit.getAsJava().get("rows")));
  }
}
