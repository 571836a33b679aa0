import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.LongAccumulator;

class Readings {
  static JavaRDD<Integer> valid(JavaRDD<Integer> readings, LongAccumulator rejected) {
    readings.foreach(reading -> rejected.add(reading < 0 ? 1 : 0));
    return readings.filter(reading -> reading >= 0);
  }
}
