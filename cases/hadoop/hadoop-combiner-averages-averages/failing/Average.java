import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

public class Average extends Reducer<Text, Text, Text, Text> {
  static void configure(Job job) {
    job.setCombinerClass(Average.class);
    job.setReducerClass(Average.class);
  }

  @Override
  protected void reduce(Text page, Iterable<Text> timings, Context context)
      throws IOException, InterruptedException {
    double sum = 0;
    long count = 0;
    for (Text timing : timings) {
      sum += Double.parseDouble(timing.toString());
      count++;
    }
    context.write(page, new Text(Double.toString(sum / count)));
  }
}
