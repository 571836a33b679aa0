import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

public class Repro {
  public List<Tuple2<byte[], Integer>> observe(JavaSparkContext spark) {
    List<byte[]> devices = List.of(new byte[] {10, 1}, new byte[] {11, 2}, new byte[] {10, 1});
    return CountDevices.count(spark.parallelize(devices, 2)).collect();
  }
}
