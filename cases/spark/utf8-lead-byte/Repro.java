import casebook.worker.Context;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

public class Repro {
  public Dataset<Row> observe(SparkSession spark, Context context) {
    spark
        .udf()
        .register(
            "characters", (UDF1<byte[], Integer>) CharacterCounter::count, DataTypes.IntegerType);
    // Spark does not validate text as it reads, so the cast hands over the file's own bytes.
    return spark
        .read()
        .text(context.data().toString())
        .selectExpr("characters(CAST(value AS BINARY))");
  }
}
