import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Converts lines from ISO-8859-1, which {@code Text.toString()} would misread as UTF-8. */
public class DecodeLatin1 extends Mapper<LongWritable, Text, Text, NullWritable> {
  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    String decoded = new String(line.getBytes(), StandardCharsets.ISO_8859_1);
    context.write(new Text(decoded), NullWritable.get());
  }
}
