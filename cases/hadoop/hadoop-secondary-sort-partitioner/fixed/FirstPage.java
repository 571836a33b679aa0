import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** The first page that each user saw. A key is a user and a time, so visits arrive in order. */
public class FirstPage extends Reducer<Text, Text, Text, Text> {
  static void configure(Job job) {
    job.setPartitionerClass(PartitionByUser.class);
    job.setGroupingComparatorClass(GroupByUser.class);
    job.setReducerClass(FirstPage.class);
  }

  @Override
  protected void reduce(Text key, Iterable<Text> pages, Context context)
      throws IOException, InterruptedException {
    context.write(new Text(user(key)), pages.iterator().next());
  }

  private static String user(Object key) {
    return key.toString().split(" ")[0];
  }

  static class GroupByUser extends WritableComparator {
    GroupByUser() {
      super(Text.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable left, WritableComparable right) {
      return user(left).compareTo(user(right));
    }
  }

  static class PartitionByUser extends Partitioner<Text, Text> {
    @Override
    public int getPartition(Text key, Text page, int reducers) {
      return Math.floorMod(user(key).hashCode(), reducers);
    }
  }
}
