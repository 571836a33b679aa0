package casebook.engine.duckdb;

import static java.util.stream.Collectors.joining;

import casebook.engine.TableBinder;
import casebook.io.InvalidInputException;
import casebook.model.Release;
import casebook.model.Version;
import casebook.table.DataType;
import casebook.table.SpecialValue;
import casebook.table.TableFormat;
import casebook.table.UserTable;
import casebook.table.UserTable.Column;
import casebook.table.UserTable.PartitionColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Defines a user's table as a view over a file reader. {@code drivers/jdbc} points the view at a
 * private copy of the files, and replaces it with a table if the script writes to it.
 */
final class DuckDbTableBinder implements TableBinder {
  // The other end is DuckDbSession in drivers/jdbc.
  private static final String TABLE_NAMES = "casebook.guard.tableNames";
  private static final Version FIRST_WITH_PARTITION_ESCAPES = new Version("1.1.0");

  @Override
  public void checkReadable(UserTable table, Release release) {
    if (table.format() == TableFormat.ORC) {
      throw new InvalidInputException(
          table.origin() + ": DuckDB cannot read ORC; convert it to Parquet");
    }
    for (UserTable.Part part : table.parts()) {
      if (part.name().endsWith(".bz2")) {
        throw new InvalidInputException(
            part.origin() + ": DuckDB cannot read bzip2; decompress it first");
      }
    }
    for (SpecialValue value : table.specialValues()) {
      String prefix =
          "%s has %s, which %s would ".formatted(value.location(), value.description(), release);
      if (value.kind() == SpecialValue.Kind.LONG_JSON_DECIMAL) {
        throw new InvalidInputException(
            prefix
                + "read through a DOUBLE; pass "
                + table.formatStringOption(value.column())
                + " and use CAST in the script");
      }
      if (value.kind() == SpecialValue.Kind.ESCAPED_PARTITION_VALUE
          && release.version().isBefore(FIRST_WITH_PARTITION_ESCAPES)) {
        throw new InvalidInputException(prefix + "read without decoding its percent escapes");
      }
    }
  }

  @Override
  public String createDefinition(UserTable table, String viewName, String directory) {
    boolean isPartitioned = !table.getPartitionColumns().isEmpty();
    // The partition values are read as text and then cast, since DuckDB's inference varies.
    String arguments =
        quoteString(directory + "/**/*")
            + (isPartitioned
                ? ", hive_partitioning = true, hive_types_autocast = false"
                : ", hive_partitioning = false");
    List<PartitionColumn> partitionColumns = isPartitioned ? table.partitionSchema() : List.of();
    List<String> selectList = new ArrayList<>();
    if (table.format() == TableFormat.TEXT) {
      selectList.add("coalesce(value, '') AS value");
    } else if (partitionColumns.isEmpty()) {
      selectList.add("*");
    } else {
      selectList.add(
          partitionColumns.stream()
              .map(column -> quoteIdentifier(column.name()))
              .collect(joining(", ", "* EXCLUDE (", ")")));
    }
    partitionColumns.forEach(column -> selectList.add(formatPartitionExpression(column)));
    return "CREATE VIEW %s AS SELECT %s FROM %s"
        .formatted(
            quoteIdentifier(viewName),
            String.join(", ", selectList),
            formatReader(table, arguments));
  }

  @Override
  public Map<String, String> createSettings(List<UserTable> tables) {
    return Map.of(TABLE_NAMES, tables.stream().map(UserTable::name).collect(joining(",")));
  }

  private static String formatReader(UserTable table, String arguments) {
    return switch (table.format()) {
      case PARQUET -> "read_parquet(%s)".formatted(arguments);
      case JSON ->
          "read_json(%s, format = 'newline_delimited', records = true, columns = %s)"
              .formatted(arguments, formatColumns(table));
      case CSV ->
          ("read_csv(%s, auto_detect = false, header = true, delim = %s, quote = '\"', escape = '\"',"
                  + " nullstr = ['', %s], allow_quoted_nulls = false, columns = %s)")
              .formatted(
                  arguments,
                  quoteString(String.valueOf(table.delimiter())),
                  quoteString(UserTable.CSV_NULL_MARKER),
                  formatColumns(table));
      case TEXT ->
          ("read_csv(%s, auto_detect = false, header = false, delim = chr(31), quote = '', escape = '',"
                  + " columns = {'value': 'VARCHAR'})")
              .formatted(arguments);
      case ORC ->
          throw new IllegalArgumentException("DuckDB cannot read the ORC table " + table.name());
    };
  }

  private static String formatPartitionExpression(PartitionColumn column) {
    String name = quoteIdentifier(column.name());
    return "CAST(nullif(CAST(%s AS VARCHAR), %s) AS %s) AS %s"
        .formatted(name, quoteString(UserTable.NULL_PARTITION), formatType(column.type()), name);
  }

  /** Formats the {@code columns} argument: the columns that are stored in the files. */
  private static String formatColumns(UserTable table) {
    List<String> columnsWithOffsets =
        table.findSpecialValues(SpecialValue.Kind.TIMESTAMP_WITH_OFFSET).stream()
            .map(SpecialValue::column)
            .toList();
    List<String> entries = new ArrayList<>();
    for (Column column : table.schema()) {
      if (table
          .findPartitionColumn(column.name())
          .filter(partition -> !partition.isInFiles())
          .isEmpty()) {
        String type =
            columnsWithOffsets.contains(column.name()) ? "TIMESTAMPTZ" : formatType(column.type());
        entries.add(quoteString(column.name()) + ": " + quoteString(type));
      }
    }
    return "{" + String.join(", ", entries) + "}";
  }

  private static String formatType(DataType type) {
    if (type instanceof DataType.ArrayType array) {
      return formatType(array.elementType()) + "[]";
    }
    if (type instanceof DataType.StructType struct) {
      return struct.fields().stream()
          .map(field -> quoteIdentifier(field.name()) + " " + formatType(field.type()))
          .collect(joining(", ", "STRUCT(", ")"));
    }
    return type.toString();
  }

  static String quoteIdentifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  static String quoteString(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
