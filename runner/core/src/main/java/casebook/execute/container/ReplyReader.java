package casebook.execute.container;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.IOUtils;

/** Reads what a container sends, up to a limit, since a case may send anything. */
final class ReplyReader {
  private static final int MAX_BYTES = 512 << 20;

  private ReplyReader() {}

  /** Copies one part of a worker's reply. */
  static void copyPart(InputStream input, OutputStream output) throws IOException {
    int length = new DataInputStream(input).readInt();
    if (length < 0 || length > MAX_BYTES) {
      throw createSizeLimitError();
    }
    if (IOUtils.copyLarge(input, output, 0, length) < length) {
      throw new EOFException();
    }
  }

  static void copyAll(InputStream input, OutputStream output) throws IOException {
    if (IOUtils.copyLarge(input, output, 0, MAX_BYTES + 1L) > MAX_BYTES) {
      throw createSizeLimitError();
    }
  }

  private static IOException createSizeLimitError() {
    return new IOException(
        "the container sent more than the limit of " + (MAX_BYTES >> 20) + " MB");
  }
}
