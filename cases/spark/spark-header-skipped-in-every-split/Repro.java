import casebook.worker.Context;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

public class Repro {
  public List<String> observe(JavaSparkContext spark, Context context) {
    return Header.skip(spark.textFile(context.data().resolve("amounts.csv").toString())).collect();
  }
}
