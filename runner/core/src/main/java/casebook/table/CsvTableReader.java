package casebook.table;

import static java.util.Objects.requireNonNull;

import casebook.io.InvalidInputException;
import casebook.io.csv.CsvFile;
import casebook.table.ColumnType.Kind;
import casebook.table.UserTable.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Infers the column types of a CSV table, and stages copies that an engine reads as written. */
final class CsvTableReader implements TableReader {
  // A number as a spreadsheet shows it: 1.234,5 or (20.75) or 5- or $7 or 12 %.
  private static final Pattern FORMATTED_NUMBER =
      Pattern.compile(
          "[-−(]?\\p{Sc}?-?(\\p{Nd}{1,3}([,.'’\\p{Zs}]\\p{Nd}{3}){1,6}|\\p{Nd}++)([.,．]\\p{Nd}++)?\\p{Zs}?[%\\p{Sc}]?[-)]?");

  private final DeclaredTypes declaredTypes;
  private final Consumer<String> messageConsumer;
  private final Map<Path, CsvFile> files = new LinkedHashMap<>();
  private final List<ColumnProfile> columns = new ArrayList<>();
  private final SpecialValueCollector specialValues;

  private record Cell(Path file, long line, String text) {
    String formatLocation() {
      return file + ":" + line;
    }

    String format(String column) {
      return "%s:%d: `%s` in the column `%s`"
          .formatted(file, line, CsvFile.decodeLeniently(text), column);
    }
  }

  /** What the scan found in one column. */
  private static final class ColumnProfile {
    final String name;
    final ColumnTypeInferrer inferrer = ColumnTypeInferrer.forCsvCells();
    ColumnType type = ColumnType.STRING;
    long numberCount;
    long textCount;
    @Nullable Cell firstText;
    @Nullable Cell firstFormattedNumber;

    ColumnProfile(String name) {
      this.name = name;
    }

    void addCell(Cell cell) {
      inferrer.addValue(cell.text);
      String value = cell.text.strip();
      if (ColumnType.NUMBER.matcher(value).matches()) {
        numberCount++;
      } else if (FORMATTED_NUMBER.matcher(CsvFile.decodeLeniently(value)).matches()) {
        numberCount++;
        firstFormattedNumber = firstFormattedNumber == null ? cell : firstFormattedNumber;
      } else if (textCount++ == 0) {
        firstText = cell;
      }
    }
  }

  CsvTableReader(
      DeclaredTypes declaredTypes,
      SpecialValueCollector specialValues,
      Consumer<String> messageConsumer) {
    this.specialValues = specialValues;
    this.declaredTypes = declaredTypes;
    this.messageConsumer = messageConsumer;
  }

  @Override
  public void scanFile(Path file) {
    CsvFile csv = CsvFile.open(file);
    files.put(file, csv);
    CsvFile first = files.values().iterator().next();
    if (files.size() == 1) {
      for (String name : csv.header()) {
        columns.add(new ColumnProfile(name.isEmpty() ? "_c" + columns.size() : name));
      }
    } else if (!first.header().equals(csv.header()) || first.delimiter() != csv.delimiter()) {
      throw new InvalidInputException(
          file + ": its columns or its delimiter differ from those of " + first.file());
    }
    if (csv.headerLine() > 1) {
      messageConsumer.accept(file + ": taking line " + csv.headerLine() + " as the header");
    }
    csv.forEachRawRow(
        row -> {
          for (int index = 0; index < columns.size(); index++) {
            String text = row.cells().get(index);
            if (text != null && !isNonStringNull(text)) {
              columns.get(index).addCell(new Cell(file, row.line(), text));
            }
          }
        });
  }

  @Override
  public List<Column> resolveSchema() {
    for (ColumnProfile column : columns) {
      column.type = declaredTypes.findType(column.name).orElseGet(() -> inferType(column));
    }
    return columns.stream().map(column -> new Column(column.name, column.type)).toList();
  }

  private ColumnType inferType(ColumnProfile column) {
    ColumnType type = column.inferrer.getType();
    if (column.firstFormattedNumber != null && column.textCount == 0) {
      throw new InvalidInputException(
          "%s may be a number or text; write numbers as -1234.5, or pass %s"
              .formatted(
                  column.firstFormattedNumber.format(column.name),
                  declaredTypes.formatStringOption(column.name)));
    }
    if (type.kind() == Kind.STRING
        && column.firstText != null
        && column.numberCount > column.textCount) {
      messageConsumer.accept(
          column.firstText.format(column.name) + " is no number, so the column is STRING");
    }
    return type;
  }

  @Override
  public boolean isCopied(Path file) {
    return true;
  }

  @Override
  public void stageFile(Path file, Path target) throws IOException {
    CsvFile csv = requireNonNull(files.get(file));
    List<String> header = columns.stream().map(column -> column.name).toList();
    try (CsvCopyWriter writer = new CsvCopyWriter(target, csv.delimiter(), header)) {
      csv.forEachRawRow(
          row -> {
            List<@Nullable String> cells = new ArrayList<>();
            for (ColumnProfile column : columns) {
              String text = row.cells().get(cells.size());
              cells.add(
                  normalizeCell(
                      column,
                      new Cell(file, row.line(), text == null ? UserTable.CSV_NULL_MARKER : text)));
            }
            writer.writeRow(cells);
          });
    }
  }

  private @Nullable String normalizeCell(ColumnProfile column, Cell cell) {
    Kind kind = column.type.kind();
    if (kind == Kind.STRING
        ? cell.text.equals(UserTable.CSV_NULL_MARKER)
        : isNonStringNull(cell.text)) {
      if (kind == Kind.STRING
          || kind == Kind.BOOLEAN
          || kind == Kind.DATE
          || kind == Kind.TIMESTAMP) {
        specialValues.addValue(
            SpecialValue.Kind.NON_NUMERIC_NULL,
            column.name,
            cell.formatLocation(),
            "a NULL " + kind);
      }
      return null;
    }
    String value = column.type.normalize(cell.text);
    if (value == null) {
      throw new InvalidInputException(cell.format(column.name) + " is not a valid " + column.type);
    }
    if (value.isEmpty()) {
      specialValues.addValue(
          SpecialValue.Kind.EMPTY_STRING, column.name, cell.formatLocation(), "an empty string");
    } else if (value.indexOf('\n') >= 0 || value.indexOf('\r') >= 0) {
      specialValues.addValue(
          SpecialValue.Kind.LINE_BREAK,
          column.name,
          cell.formatLocation(),
          "a cell with a line break");
    } else if (kind == Kind.TIMESTAMP) {
      specialValues.addTimestamp(column.name, cell.formatLocation(), value);
    }
    return value;
  }

  /** Whether a cell is NULL if its column is of any type but STRING. */
  private static boolean isNonStringNull(String text) {
    String value = text.strip();
    return value.isEmpty()
        || value.equals(UserTable.CSV_NULL_MARKER)
        || value.equalsIgnoreCase("null");
  }

  @Override
  public char getDelimiter() {
    return files.values().iterator().next().delimiter();
  }
}
