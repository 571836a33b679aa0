import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

public class Repro {
  public List<Tuple2<String, String>> observe(JavaSparkContext spark) {
    // The scans at 11 and 13 were uploaded late, and fall in the second partition.
    List<Scan> scans =
        List.of(
            new Scan(9, "collected"),
            new Scan(16, "delivered"),
            new Scan(11, "sorted"),
            new Scan(13, "in transit"));
    return spark
        .parallelize(scans)
        .keyBy(scan -> "parcel-7")
        .<Scan>combineByKey(scan -> scan, Latest::add, Latest::merge)
        .mapValues(Scan::status)
        .collect();
  }
}
