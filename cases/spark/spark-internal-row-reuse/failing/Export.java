import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;

class Export {
  /** Fetches Spark's internal rows, to save converting each to a {@code Row}. */
  static List<InternalRow> rows(Dataset<Row> table) {
    JavaRDD<InternalRow> rows = table.queryExecution().toRdd().toJavaRDD();
    return rows.collect();
  }
}
