import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

public class Repro {
  public Dataset<Row> observe(SparkSession spark) {
    spark.udf().register("colours", functions.udaf(new CollectColours(), Encoders.STRING()));
    return spark
        .sql("SELECT * FROM VALUES (1, 'red'), (2, 'green'), (1, 'blue') AS t(product, colour)")
        .coalesce(1)
        .groupBy("product")
        .agg(functions.expr("colours(colour)"));
  }
}
