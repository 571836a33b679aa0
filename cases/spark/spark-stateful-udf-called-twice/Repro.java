import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public Dataset<Row> observe(SparkSession spark) {
    return spark
        .range(1, 5, 1, 1)
        .withColumn("ticket", Tickets.next().apply())
        .where("ticket % 2 = 0");
  }
}
