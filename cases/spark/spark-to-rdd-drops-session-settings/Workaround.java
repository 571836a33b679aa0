import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public List<Row> observe(SparkSession spark) {
    Dataset<Row> parcels =
        spark
            .range(1)
            .selectExpr("make_date(2024, 5, id + 6) AS sent", "CAST(NULL AS STRING) AS signature");
    Dataset<Row> messages =
        parcels
            .selectExpr("to_json(struct(sent, signature), map('ignoreNullFields', 'false'))")
            .repartition(2);
    return messages.toJavaRDD().collect();
  }
}
