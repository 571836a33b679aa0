import org.apache.hadoop.mapreduce.Job;

public class BigSpenders extends Sum {
  static void configure(Job job) {
    job.setCombinerClass(Sum.class);
    job.setReducerClass(BigSpenders.class);
  }

  @Override
  boolean keeps(long total) {
    return total >= 100;
  }
}
