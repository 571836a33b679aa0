import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Collects UTF-8 text. */
class TextSink extends OutputStream {
  private final StringBuilder collected = new StringBuilder();

  @Override
  public void write(byte[] bytes, int offset, int length) {
    collected.append(new String(bytes, offset, length, StandardCharsets.UTF_8));
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  String text() {
    return collected.toString();
  }
}
