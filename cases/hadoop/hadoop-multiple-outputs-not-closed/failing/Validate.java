import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/** Passes numbers on, and puts other lines in a file of their own. */
public class Validate extends Mapper<LongWritable, Text, Text, Text> {
  private MultipleOutputs<Text, Text> outputs;

  @Override
  protected void setup(Context context) {
    outputs = new MultipleOutputs<>(context);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    if (line.toString().matches("[0-9]+")) {
      context.write(new Text("accepted"), line);
    } else {
      outputs.write(new Text("rejected"), line, "rejected");
    }
  }
}
