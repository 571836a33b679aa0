import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

class CountDevices {
  static JavaPairRDD<byte[], Integer> count(JavaRDD<byte[]> devices) {
    return devices.mapToPair(device -> new Tuple2<>(device, 1)).reduceByKey(Integer::sum);
  }
}
