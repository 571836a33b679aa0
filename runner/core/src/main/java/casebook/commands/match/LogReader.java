package casebook.commands.match;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Optional;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.ReaderInputStream;

/** Reads a log of any size line by line, in constant memory, through compression and archives. */
final class LogReader {
  /** A longer line is delivered in pieces. */
  private static final int MAX_LINE_BYTES = 1 << 20;

  private static final int MAX_NESTING_DEPTH = 4;
  private static final int MAX_DECOMPRESSOR_KILOBYTES = 128 << 10;

  private final byte[] buffer = new byte[MAX_LINE_BYTES];
  private final Listener listener;

  interface Listener {
    void acceptLine(long number, String line);

    /**
     * Called before the first line of each file.
     *
     * @param entryName the file's name in the archive; empty if the log is not an archive
     */
    void startFile(String entryName);
  }

  LogReader(Listener listener) {
    this.listener = listener;
  }

  void read(InputStream input) throws IOException {
    read(input, "", 0);
  }

  /** Detects the format by its signature, so that standard input works like a file. */
  private void read(InputStream source, String entryName, int depth) throws IOException {
    if (depth > MAX_NESTING_DEPTH) {
      throw new IOException("more than " + MAX_NESTING_DEPTH + " levels of compression");
    }
    BufferedInputStream input = new BufferedInputStream(source, 1 << 16);
    Optional<String> compression = detectCompression(input);
    if (compression.isPresent()) {
      read(
          new CompressorStreamFactory(true, MAX_DECOMPRESSOR_KILOBYTES)
              .createCompressorInputStream(compression.get(), input),
          entryName,
          depth + 1);
      return;
    }
    Optional<String> archiveFormat = detectArchive(input);
    if (archiveFormat.isEmpty()) {
      listener.startFile(entryName);
      readLines(transcodeUtf16(input));
      return;
    }
    ArchiveInputStream<?> archive =
        ArchiveStreamFactory.DEFAULT.createArchiveInputStream(archiveFormat.get(), input);
    for (ArchiveEntry entry = archive.getNextEntry();
        entry != null;
        entry = archive.getNextEntry()) {
      if (!entry.isDirectory()) {
        read(archive, (entryName.isEmpty() ? "" : entryName + "/") + entry.getName(), depth + 1);
      }
    }
  }

  private void readLines(InputStream input) throws IOException {
    long number = 1;
    int carriedBytes = 0;
    while (true) {
      int end = carriedBytes + input.readNBytes(buffer, carriedBytes, buffer.length - carriedBytes);
      // String.indexOf is vectorized, and a loop over the bytes is not.
      String chunk = new String(buffer, 0, end, ISO_8859_1);
      char separator = chunk.indexOf('\n') < 0 ? '\r' : '\n';
      int start = 0;
      for (int stop = chunk.indexOf(separator); stop >= 0; stop = chunk.indexOf(separator, start)) {
        listener.acceptLine(number++, new String(buffer, start, stop - start, UTF_8));
        start = stop + 1;
      }
      if (end < buffer.length || start == 0) {
        listener.acceptLine(number, new String(buffer, start, end - start, UTF_8));
        if (end < buffer.length) {
          return;
        }
        start = end;
      }
      carriedBytes = end - start;
      System.arraycopy(buffer, start, buffer, 0, carriedBytes);
    }
  }

  private static Optional<String> detectCompression(InputStream input) throws IOException {
    try {
      // The two-byte signature of zlib is also the text "x^".
      return Optional.of(CompressorStreamFactory.detect(input))
          .filter(format -> !format.equals(CompressorStreamFactory.DEFLATE));
    } catch (CompressorException e) {
      return rethrowReadError(e);
    }
  }

  private static Optional<String> detectArchive(InputStream input) throws IOException {
    try {
      return Optional.of(ArchiveStreamFactory.detect(input));
    } catch (ArchiveException e) {
      return rethrowReadError(e);
    }
  }

  /** commons-compress reports both an unknown signature and a failed read as an exception. */
  private static Optional<String> rethrowReadError(IOException detectionFailure)
      throws IOException {
    if (detectionFailure.getCause() instanceof IOException readError) {
      throw readError;
    }
    return Optional.empty();
  }

  private static InputStream transcodeUtf16(InputStream input) throws IOException {
    input.mark(2);
    int byteOrderMark = (input.read() << 8) | input.read();
    input.reset();
    return byteOrderMark == 0xFFFE || byteOrderMark == 0xFEFF
        ? ReaderInputStream.builder()
            .setReader(new InputStreamReader(input, UTF_16))
            .setCharset(UTF_8)
            .get()
        : input;
  }
}
