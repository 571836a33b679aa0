import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

public class LargeOrders extends Mapper<Text, Text, Text, Text> {
  private static final String MINIMUM = "orders.minimum";

  static Job job(Configuration configuration, long minimum) throws IOException {
    Job job = Job.getInstance(configuration);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setMapperClass(LargeOrders.class);
    job.setNumReduceTasks(0);
    job.getConfiguration().setLong(MINIMUM, minimum);
    return job;
  }

  @Override
  protected void map(Text order, Text amount, Context context)
      throws IOException, InterruptedException {
    if (Long.parseLong(amount.toString()) >= context.getConfiguration().getLong(MINIMUM, 0)) {
      context.write(order, amount);
    }
  }
}
