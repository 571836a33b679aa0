import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public void setUp(SparkSession spark) {
    spark.range(3).write().saveAsTable("orders");
  }

  public List<List<Long>> observe(SparkSession spark) {
    Dataset<Row> replacement = spark.range(5).selectExpr("id", "array(id) AS items");
    try {
      replacement.write().format("csv").saveAsTable("staged_orders");
      spark.sql("DROP TABLE orders");
      spark.sql("ALTER TABLE staged_orders RENAME TO orders");
    } catch (Exception rejected) {
      // CSV has no arrays. The refusal is right; what matters is what it leaves behind.
      if (!String.valueOf(rejected.getMessage()).toLowerCase(Locale.ROOT).contains("array")) {
        throw rejected;
      }
    }
    long tables = spark.sql("SHOW TABLES LIKE 'orders'").count();
    long rows = tables == 0 ? 0 : spark.table("orders").count();
    return Collections.singletonList(Arrays.asList(tables, rows));
  }
}
