import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public class Workaround {
  public Dataset<Row> observe(SparkSession spark) {
    Map<String, Object> days = new HashMap<>();
    days.put("first", "mon");
    days.put("second", "tue");
    days.put("third", "wed");
    days.put("fourth", "thu");
    days.put("fifth", "fri");
    return spark.sql("SELECT :first, :second, :third, :fourth, :fifth", days);
  }
}
