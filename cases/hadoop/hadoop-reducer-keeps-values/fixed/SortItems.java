import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class SortItems extends Reducer<Text, Text, Text, Text> {
  @Override
  protected void reduce(Text basket, Iterable<Text> items, Context context)
      throws IOException, InterruptedException {
    List<Text> sorted = new ArrayList<>();
    for (Text item : items) {
      sorted.add(new Text(item));
    }
    Collections.sort(sorted);
    context.write(basket, new Text(sorted.toString()));
  }
}
