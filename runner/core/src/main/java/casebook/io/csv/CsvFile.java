package casebook.io.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file with a header. Rows are streamed, so the file may be of any size.
 *
 * <p>Every record below the header is a row, even if all its cells are NULL. An empty line is a
 * NULL in a file of one column, and is skipped in a wider file. A file that can be read in two ways
 * is rejected with the line and the fix.
 *
 * @param headerLine counted from 1; any lines above it are a title or empty
 * @param header the column names; an unnamed column has the empty string
 * @param declared whether the layout was declared, not detected; this disables summary row
 *     detection
 */
public record CsvFile(
    Path file, char delimiter, long headerLine, List<String> header, boolean declared) {

  /**
   * One row. An empty cell is null, and {@code ""} is the empty string.
   *
   * @param line where the row starts, counted from 1
   */
  public record Row(long line, List<@Nullable String> cells) {
    long countValues() {
      return cells.stream().filter(Objects::nonNull).count();
    }

    boolean isBlankLine() {
      return cells.size() == 1 && Objects.toString(cells.get(0), "").isBlank();
    }
  }

  /** Detects the delimiter and the header from the file's first rows. */
  public static CsvFile open(Path file) {
    return new CsvLayoutDetector(file).detect();
  }

  /** Opens a file that a program wrote, with the header in its first row. */
  public static CsvFile open(Path file, char delimiter) {
    List<Row> firstRows = new ArrayList<>();
    scan(file, delimiter, row -> !firstRows.add(row));
    return withHeader(file, delimiter, firstRows.get(0), true);
  }

  /** Reads all rows below the header, which must be UTF-8. */
  public List<Row> readRows() {
    List<Row> rows = new ArrayList<>();
    forEachRawRow(
        raw -> {
          List<@Nullable String> cells = new ArrayList<>();
          for (String cell : raw.cells) {
            cells.add(cell == null ? null : decodeUtf8(file, raw.line, cell));
          }
          rows.add(new Row(raw.line, cells));
        });
    return rows;
  }

  /** Visits each row below the header, decoded as ISO-8859-1 to preserve invalid UTF-8. */
  public void forEachRawRow(Consumer<Row> action) {
    int width = header.size();
    CsvSummaryRowDetector summaryRows = new CsvSummaryRowDetector(this);
    scan(
        file,
        delimiter,
        record -> {
          if (record.line > headerLine && (width == 1 || !record.isBlankLine())) {
            checkWidth(record);
            Row row = new Row(record.line, record.cells.subList(0, width));
            if (!declared) {
              summaryRows.checkRow(row);
            }
            action.accept(row);
          }
          return true;
        });
    summaryRows.checkLastRow();
  }

  private void checkWidth(Row row) {
    int width = header.size();
    if (row.cells.size() < width || row.cells.stream().skip(width).anyMatch(Objects::nonNull)) {
      throw createError(
          file,
          row.line,
          "the header on line %d has %d columns, and this row has %d; give every row the same number of cells, and quote a cell that contains `%s`"
              .formatted(headerLine, width, row.cells.size(), formatDelimiter(delimiter)));
    }
  }

  static CsvFile withHeader(Path file, char delimiter, Row row, boolean declared) {
    int width = row.cells.size();
    while (width > 1 && row.cells.get(width - 1) == null) {
      width--;
    }
    List<String> header =
        row.cells.stream()
            .limit(width)
            .map(name -> name == null ? "" : decodeUtf8(file, row.line, name).strip())
            .toList();
    if (header.stream().anyMatch(name -> name.contains("\0"))) {
      throw createError(file, row.line, "not UTF-8 text; save the file as UTF-8");
    }
    return new CsvFile(file, delimiter, row.line, header, declared);
  }

  /** Passes each record to {@code visitor} until it returns false. */
  static void scan(Path file, char delimiter, Predicate<Row> visitor) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(delimiter)
            .setQuoteMode(QuoteMode.ALL_NON_NULL)
            .get();
    long line = 1;
    try (CSVParser parser =
        CSVParser.parse(BOMInputStream.builder().setPath(file).get(), ISO_8859_1, format)) {
      for (CSVRecord cells : parser) {
        if (!visitor.test(new Row(line, Arrays.asList(cells.values())))) {
          return;
        }
        line = parser.getCurrentLineNumber() + 1;
      }
    } catch (NoSuchFileException e) {
      throw new InvalidInputException(file + ": no such file");
    } catch (IOException | UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw createError(
            file,
            line,
            "a quote is not closed, or text follows a closing quote; write a quote inside a quoted cell as \"\"");
      }
      throw new InvalidInputException(file + ": cannot be read: " + e.getMessage());
    }
  }

  /** Decodes a cell of {@link #forEachRawRow}, replacing invalid bytes. */
  public static String decodeLeniently(String rawCell) {
    return new String(rawCell.getBytes(ISO_8859_1), UTF_8);
  }

  private static String decodeUtf8(Path file, long line, String rawCell) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(rawCell.getBytes(ISO_8859_1))).toString();
    } catch (CharacterCodingException e) {
      throw createError(file, line, "not UTF-8 text; save the file as UTF-8");
    }
  }

  static String formatDelimiter(char delimiter) {
    return delimiter == '\t' ? "\\t" : String.valueOf(delimiter);
  }

  /** Returns the error message clause that explains how to disable detection. */
  static String describeDeclaration(char delimiter) {
    return "put the line `sep=" + formatDelimiter(delimiter) + "` directly above the header";
  }

  static InvalidInputException createError(Path file, long line, String cause) {
    return new InvalidInputException(file + ":" + line + ": " + cause);
  }
}
