package casebook.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file formats of a table. */
public enum TableFormat {
  PARQUET("parquet", "parq", "pq"),
  ORC("orc"),
  CSV("csv", "tsv"),
  JSON("json", "jsonl", "ndjson"),
  TEXT("txt");

  private static final Pattern EXTENSION = Pattern.compile("\\.(\\w+?)(\\.gz|\\.bz2)?$");

  private final String extensions;

  TableFormat(String... extensions) {
    this.extensions = String.join("|", extensions);
  }

  /** Detects the format by extension or, as Hive's files have none, by magic bytes. */
  static TableFormat of(Path file) throws IOException {
    Matcher extension = EXTENSION.matcher(TextFiles.getFileName(file).toLowerCase(Locale.ROOT));
    if (extension.find()) {
      for (TableFormat format : values()) {
        if (extension.group(1).matches(format.extensions)) {
          return format;
        }
      }
    }
    try (InputStream input = Files.newInputStream(file)) {
      String start = new String(input.readNBytes(4), ISO_8859_1);
      if (start.equals("PAR1") || start.startsWith("ORC")) {
        return start.equals("PAR1") ? PARQUET : ORC;
      }
    }
    throw new InvalidInputException(
        file + ": unsupported table format; expected .parquet, .orc, .csv, .json or .txt");
  }

  /** Returns the file's {@code .gz} or {@code .bz2} suffix, or the empty string. */
  public static String getCompressionSuffix(Path file) {
    Matcher extension = EXTENSION.matcher(TextFiles.getFileName(file).toLowerCase(Locale.ROOT));
    return extension.find() ? requireNonNullElse(extension.group(2), "") : "";
  }

  /** Whether the files hold their own schema; if not, they are lines of text. */
  public boolean isColumnar() {
    return this == PARQUET || this == ORC;
  }

  String getExtension() {
    return "." + extensions.replaceFirst("\\|.*", "");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
