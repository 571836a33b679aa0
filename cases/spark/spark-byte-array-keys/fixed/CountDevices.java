import java.util.Base64;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

class CountDevices {
  static JavaPairRDD<byte[], Integer> count(JavaRDD<byte[]> devices) {
    return devices
        .mapToPair(device -> new Tuple2<>(Base64.getEncoder().encodeToString(device), 1))
        .reduceByKey(Integer::sum)
        .mapToPair(count -> new Tuple2<>(Base64.getDecoder().decode(count._1()), count._2()));
  }
}
