import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Gives one record: the file's name, and the number of lines in it. */
class WholeFileReader extends RecordReader<Text, LongWritable> {
  private Text name;
  private LongWritable lines;
  private boolean read;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    Path path = ((FileSplit) split).getPath();
    try (InputStream in = path.getFileSystem(context.getConfiguration()).open(path)) {
      name = new Text(path.getName());
      lines =
          new LongWritable(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().count());
    }
  }

  @Override
  public boolean nextKeyValue() {
    boolean first = !read;
    read = true;
    return first;
  }

  @Override
  public Text getCurrentKey() {
    return name;
  }

  @Override
  public LongWritable getCurrentValue() {
    return lines;
  }

  @Override
  public float getProgress() {
    return read ? 1 : 0;
  }

  @Override
  public void close() {}
}
