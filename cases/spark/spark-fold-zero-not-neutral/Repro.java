import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

public class Repro {
  public int observe(JavaSparkContext spark) {
    return Ledger.closingBalance(1000, spark.parallelize(List.of(10, 20, 30, 40), 2));
  }
}
