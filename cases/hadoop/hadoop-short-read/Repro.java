import casebook.worker.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

public class Repro {
  /** Appends to a gzip file twice, which is legal and leaves two members in it. */
  public void setUp(Context context) throws IOException {
    append(context, 10, 20);
    append(context, 30, 40);
  }

  public List<Integer> observe(Configuration configuration, Context context) throws IOException {
    Path path = new Path(context.tmp().resolve("counters.gz").toUri());
    try (InputStream file = path.getFileSystem(configuration).open(path);
        InputStream in =
            new CompressionCodecFactory(configuration).getCodec(path).createInputStream(file)) {
      return Counters.read(in, 4);
    }
  }

  private static void append(Context context, int first, int second) throws IOException {
    try (OutputStream out =
        new GZIPOutputStream(
            Files.newOutputStream(
                context.tmp().resolve("counters.gz"),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND))) {
      out.write(ByteBuffer.allocate(8).putInt(first).putInt(second).array());
    }
  }
}
