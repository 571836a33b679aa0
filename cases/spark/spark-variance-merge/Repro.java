import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

public class Repro {
  public Dataset<Row> observe(SparkSession spark, JavaSparkContext context) {
    spark.udf().register("my_variance", functions.udaf(new Variance(), Encoders.DOUBLE()));
    JavaRDD<Double> readings = context.parallelize(List.of(1.0, 3.0, 11.0, 13.0));
    return spark.createDataset(readings.rdd(), Encoders.DOUBLE()).selectExpr("my_variance(value)");
  }
}
