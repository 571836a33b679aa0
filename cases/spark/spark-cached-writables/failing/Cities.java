import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

class Cities {
  static JavaRDD<Text> load(JavaSparkContext spark, String path) {
    JavaRDD<Text> cities = spark.sequenceFile(path, NullWritable.class, Text.class, 1).values();
    return cities.cache();
  }
}
