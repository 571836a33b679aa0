import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Repro {
  public Dataset<Row> observe(SparkSession spark) {
    Dataset<Row> signups =
        spark.sql("SELECT * FROM VALUES (1, 'Ada'), (1, 'Ada'), (2, 'Bo') AS t(account, name)");
    Dataset<Row> greeted = spark.sql("SELECT 2 AS account, 'Bo' AS name");
    return signups.dropDuplicates(new String[] {"account"}).exceptAll(greeted);
  }
}
