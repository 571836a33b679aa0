import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes a region's total, then each sale's share of it. */
public class Shares extends Reducer<Text, Text, Text, Text> {
  @Override
  protected void reduce(Text region, Iterable<Text> sales, Context context)
      throws IOException, InterruptedException {
    List<Text> kept = new ArrayList<>();
    long total = 0;
    for (Text sale : sales) {
      total += Long.parseLong(sale.toString());
      kept.add(new Text(sale));
    }
    context.write(region, new Text("total " + total));
    for (Text sale : kept) {
      context.write(region, new Text(100 * Long.parseLong(sale.toString()) / total + "%"));
    }
  }
}
