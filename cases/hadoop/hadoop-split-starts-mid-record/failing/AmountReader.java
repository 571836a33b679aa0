import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.util.LineReader;

class AmountReader extends RecordReader<NullWritable, Text> {
  private final Text line = new Text();
  private LineReader lines;
  private long position;
  private long end;

  @Override
  public void initialize(InputSplit input, TaskAttemptContext context) throws IOException {
    FileSplit split = (FileSplit) input;
    position = split.getStart();
    end = position + split.getLength();
    FSDataInputStream in =
        split.getPath().getFileSystem(context.getConfiguration()).open(split.getPath());
    in.seek(position);
    lines = new LineReader(in);
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    if (position > end) {
      return false;
    }
    int bytes = lines.readLine(line);
    position += bytes;
    return bytes > 0;
  }

  @Override
  public NullWritable getCurrentKey() {
    return NullWritable.get();
  }

  @Override
  public Text getCurrentValue() {
    return line;
  }

  @Override
  public float getProgress() {
    return 0;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
