import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;

public class Repro {
  /** The valid readings in order, and the number rejected. */
  public List<List<Object>> observe(JavaSparkContext spark) {
    LongAccumulator rejected = spark.sc().longAccumulator();
    JavaRDD<Integer> valid =
        Readings.valid(spark.parallelize(List.of(8, -1, 3, -1, 5), 2), rejected);
    List<Integer> sorted = valid.sortBy(reading -> reading, true, 2).collect();
    return List.of(List.of(sorted, rejected.value()));
  }
}
