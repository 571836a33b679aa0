package casebook.results;

import static java.util.Objects.requireNonNull;

import casebook.io.SecretMasker;
import casebook.io.TextFiles;
import casebook.worker.Cells;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of a case for display, with secrets masked.
 *
 * @param text an invalid byte is escaped as {@code \xFE}, as in a cell; absent for a binary file
 * @param byteCount the file's size, for data
 * @param truncated whether the text is only a prefix of the file
 */
public record SourceFile(
    @JsonProperty("name") String name,
    @JsonProperty("text") @Nullable String text,
    @JsonProperty("bytes") @Nullable Long byteCount,
    @JsonProperty("cut") boolean truncated) {
  private static final int MAX_CHARACTERS = 2000;
  // Exceeds MAX_CHARACTERS, so that a secret that spans the truncation point is still masked.
  private static final int READ_BYTES = 64 << 10;
  private static final int MAX_BINARY_BYTES = 256;

  static SourceFile ofCode(String name, String text, SecretMasker masker) {
    return new SourceFile(name, masker.maskSource(text), null, false);
  }

  /** The files of a side's data, in name order. */
  static List<Path> listDataFiles(@Nullable Path data) {
    return data == null
        ? List.of()
        : TextFiles.walk(data, Integer.MAX_VALUE).stream().filter(Files::isRegularFile).toList();
  }

  static SourceFile ofData(Path caseDirectory, Path file, SecretMasker masker) {
    String name =
        caseDirectory.toAbsolutePath().normalize().relativize(file.toAbsolutePath().normalize())
            + "";
    try (InputStream input = Files.newInputStream(file)) {
      long size = Files.size(file);
      String text =
          masker.maskSource(requireNonNull(Cells.text(Cells.utf8(input.readNBytes(READ_BYTES)))));
      if (size > MAX_BINARY_BYTES && text.indexOf('\0') >= 0) {
        return new SourceFile(name, null, size, false);
      }
      boolean truncated = text.codePointCount(0, text.length()) > MAX_CHARACTERS;
      return new SourceFile(
          name,
          truncated ? text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS)) : text,
          size,
          truncated);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file + ": " + e, e);
    }
  }
}
