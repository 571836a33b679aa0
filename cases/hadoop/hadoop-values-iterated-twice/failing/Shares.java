import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes a region's total, then each sale's share of it. */
public class Shares extends Reducer<Text, Text, Text, Text> {
  @Override
  protected void reduce(Text region, Iterable<Text> sales, Context context)
      throws IOException, InterruptedException {
    long total = 0;
    for (Text sale : sales) {
      total += Long.parseLong(sale.toString());
    }
    context.write(region, new Text("total " + total));
    for (Text sale : sales) {
      context.write(region, new Text(100 * Long.parseLong(sale.toString()) / total + "%"));
    }
  }
}
