package casebook.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import casebook.io.csv.CsvFile;
import casebook.table.UserTable.Part;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;

/** Counts and copies the rows of staged CSV, JSON and text files, without an engine. */
public final class TextRows {
  private static final String GZIP_SUFFIX = ".gz";

  private TextRows() {}

  public static long countRows(UserTable table, Part part) throws IOException {
    Path file = table.directory().resolve(part.name());
    AtomicLong rowCount = new AtomicLong();
    if (table.format() == TableFormat.CSV) {
      CsvFile.open(file, table.delimiter()).forEachRawRow(row -> rowCount.incrementAndGet());
      return rowCount.get();
    }
    try (BufferedReader reader = openReader(file)) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        rowCount.addAndGet(isRow(table, line) ? 1 : 0);
      }
    }
    return rowCount.get();
  }

  /**
   * Copies {@code rows} of a JSON or text file, uncompressed, to its path in {@code directory}.
   *
   * @param split a whole file, whose partition directories exist in {@code directory}
   */
  public static void copyLines(
      UserTable table, TableLayout.Split split, IndexSet rows, Path directory) throws IOException {
    String name = split.part().name();
    Path target = directory.resolve(name.replaceFirst("\\.gz$", ""));
    try (BufferedReader reader = openReader(table.directory().resolve(name));
        Writer writer = Files.newBufferedWriter(target, ISO_8859_1)) {
      long rowIndex = split.start();
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        if (isRow(table, line) && rows.contains(rowIndex++)) {
          writer.write(line + "\n");
        }
      }
    }
  }

  private static boolean isRow(UserTable table, String line) {
    return table.format() == TableFormat.TEXT || !line.isBlank();
  }

  /** Decodes one character per byte, so that invalid UTF-8 is preserved. */
  private static BufferedReader openReader(Path file) throws IOException {
    InputStream input = Files.newInputStream(file);
    return new BufferedReader(
        new InputStreamReader(
            file.toString().endsWith(GZIP_SUFFIX) ? new GZIPInputStream(input) : input,
            ISO_8859_1));
  }
}
