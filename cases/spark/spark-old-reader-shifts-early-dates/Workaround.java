import casebook.worker.Context;
import java.time.LocalDate;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

public class Workaround {
  public String observe(SparkSession spark, Context context) {
    Row stored =
        spark
            .read()
            .schema(new StructType().add("sealed", "int"))
            .parquet(context.tmp().resolve("charters").toString())
            .first();
    return LocalDate.ofEpochDay(stored.getInt(0)).toString();
  }
}
