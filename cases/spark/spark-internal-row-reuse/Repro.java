import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public List<Long> observe(SparkSession spark) {
    Dataset<Row> prices = spark.range(1, 4, 1, 1).selectExpr("id * 10 AS price");
    return Export.rows(prices).stream().map(row -> row.getLong(0)).toList();
  }
}
