import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.io.IOUtils;

class Counters {
  static List<Integer> read(InputStream in, int count) throws IOException {
    byte[] bytes = new byte[count * Integer.BYTES];
    IOUtils.readFully(in, bytes, 0, bytes.length);
    ByteBuffer counters = ByteBuffer.wrap(bytes);
    return IntStream.range(0, count).mapToObj(index -> counters.getInt()).toList();
  }
}
