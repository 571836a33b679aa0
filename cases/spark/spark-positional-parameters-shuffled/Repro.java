import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public Dataset<Row> observe(SparkSession spark) {
    return spark.sql("SELECT ?, ?, ?, ?, ?", new Object[] {"mon", "tue", "wed", "thu", "fri"});
  }
}
