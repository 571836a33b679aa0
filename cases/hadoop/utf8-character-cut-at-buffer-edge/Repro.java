import casebook.worker.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

public class Repro {
  /** Writes 2000 characters of three bytes each. */
  public void setUp(Context context) throws IOException {
    Files.writeString(context.tmp().resolve("words.txt"), "数据".repeat(1000));
  }

  /** The number of characters read, and how many of them are U+FFFD. */
  public List<List<Number>> observe(Configuration configuration, Context context)
      throws IOException {
    Path path = new Path(context.tmp().resolve("words.txt").toUri());
    TextSink sink = new TextSink();
    IOUtils.copyBytes(path.getFileSystem(configuration).open(path), sink, configuration);
    String text = sink.text();
    return List.of(List.of(text.length(), text.chars().filter(c -> c == 0xFFFD).count()));
  }
}
