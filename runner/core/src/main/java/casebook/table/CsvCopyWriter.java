package casebook.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.csv.CsvFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes CSV in the dialect that table binders declare, with the header first. Each cell keeps its
 * bytes.
 */
public final class CsvCopyWriter implements Closeable {
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;|\"\\x00-\\x1F]|^$|^ | $");

  private final Writer output;
  private final char delimiter;

  CsvCopyWriter(Path target, char delimiter, List<String> header) throws IOException {
    this.output = Files.newBufferedWriter(target, ISO_8859_1);
    this.delimiter = delimiter;
    List<@Nullable String> rawHeader = new ArrayList<>();
    header.forEach(name -> rawHeader.add(new String(name.getBytes(UTF_8), ISO_8859_1)));
    writeRow(rawHeader);
  }

  /** Writes the selected rows and columns of a staged file to {@code target}. */
  public static void writeSubset(
      UserTable table,
      UserTable.Part part,
      Path target,
      Predicate<CsvFile.Row> rowFilter,
      Predicate<String> columnFilter)
      throws IOException {
    char delimiter = table.delimiter();
    CsvFile csv = CsvFile.open(table.directory().resolve(part.name()), delimiter);
    List<String> header = csv.header();
    int[] columns =
        IntStream.range(0, header.size()).filter(i -> columnFilter.test(header.get(i))).toArray();
    try (CsvCopyWriter writer =
        new CsvCopyWriter(target, delimiter, header.stream().filter(columnFilter).toList())) {
      csv.forEachRawRow(
          row -> {
            if (rowFilter.test(row)) {
              List<@Nullable String> cells = new ArrayList<>();
              IntStream.of(columns).forEach(column -> cells.add(row.cells().get(column)));
              writer.writeRow(cells);
            }
          });
    }
  }

  /** Writes raw cells, in which each character is one byte (ISO-8859-1). */
  void writeRow(List<@Nullable String> cells) {
    String nullText = cells.stream().allMatch(Objects::isNull) ? UserTable.CSV_NULL_MARKER : "";
    StringJoiner line = new StringJoiner(String.valueOf(delimiter), "", "\n");
    for (String cell : cells) {
      line.add(cell == null ? nullText : quoteIfNeeded(cell));
    }
    try {
      output.write(line.toString());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot copy a CSV file: " + e, e);
    }
  }

  // CSVPrinter's minimal quoting writes the empty string and NULL alike.
  private static String quoteIfNeeded(String cell) {
    return NEEDS_QUOTES.matcher(cell).find() ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
  }

  @Override
  public void close() throws IOException {
    output.close();
  }
}
