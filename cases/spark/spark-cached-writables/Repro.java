import casebook.worker.Context;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

public class Repro {
  public void setUp(JavaSparkContext spark, Context context) {
    spark
        .parallelize(List.of("Lima", "Oslo", "Quito"), 1)
        .mapToPair(city -> new Tuple2<>(NullWritable.get(), new Text(city)))
        .saveAsHadoopFile(
            path(context), NullWritable.class, Text.class, SequenceFileOutputFormat.class);
  }

  public List<String> observe(JavaSparkContext spark, Context context) {
    return Cities.load(spark, path(context)).map(Text::toString).collect();
  }

  private static String path(Context context) {
    return context.tmp().resolve("cities").toString();
  }
}
