import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Turns an input format's split into a task for a worker. */
class SplitPlanner {
  static ReadTask plan(FileSplit split, Configuration configuration) throws IOException {
    Path path = split.getPath();
    long fileSize = split.getLength();
    return new ReadTask(path, split.getStart(), split.getLength(), fileSize);
  }
}
