import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public void setUp(SparkSession spark) {
    spark.sql("CREATE TABLE payments (amount INT) USING parquet");
  }

  public Dataset<Row> observe(SparkSession spark) {
    Dataset<Row> result = spark.sql("INSERT INTO payments VALUES (250)");
    result.cache().count();
    return spark.table("payments");
  }
}
