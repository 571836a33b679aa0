import com.example.Money;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

public class Repro {
  public Dataset<Row> observe(SparkSession spark) {
    spark.udf().register("net", (UDF1<Long, Long>) Money::computeNet, DataTypes.LongType);
    return spark.sql("SELECT net(103L)");
  }
}
