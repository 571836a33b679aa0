import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Collects UTF-8 text. */
class TextSink extends OutputStream {
  private final ByteArrayOutputStream collected = new ByteArrayOutputStream();

  @Override
  public void write(byte[] bytes, int offset, int length) {
    collected.write(bytes, offset, length);
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  String text() {
    return collected.toString(StandardCharsets.UTF_8);
  }
}
