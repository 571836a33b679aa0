import org.apache.hadoop.io.Text;
import org.apache.parquet.io.api.Binary;

class Binaries {
  static Binary of(Text text) {
    return Binary.fromReusedByteArray(text.getBytes(), 0, text.getLength());
  }
}
