import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes each key's total, if {@link #keeps} it. */
public class Sum extends Reducer<Text, Text, Text, Text> {
  boolean keeps(long total) {
    return true;
  }

  @Override
  protected void reduce(Text card, Iterable<Text> amounts, Context context)
      throws IOException, InterruptedException {
    long total = 0;
    for (Text amount : amounts) {
      total += Long.parseLong(amount.toString());
    }
    if (keeps(total)) {
      context.write(card, new Text(Long.toString(total)));
    }
  }
}
