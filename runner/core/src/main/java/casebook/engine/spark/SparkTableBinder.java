package casebook.engine.spark;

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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Defines a user's table as a temporary view over a file data source. */
final class SparkTableBinder implements TableBinder {
  // SPARK-26188: this release alone infers a partition value before it applies the given type.
  private static final Version PARTITION_INFERENCE_REGRESSION = new Version("2.4.0");

  @Override
  public void checkReadable(UserTable table, Release release) {
    for (Column column : table.schema()) {
      if (formatColumn(column).contains("${")) {
        throw new InvalidInputException(
            "%s: Spark would expand the `${` in the column `%s` as a variable; rename it"
                .formatted(table.origin(), column.name()));
      }
    }
    for (SpecialValue value : table.specialValues()) {
      Optional<String> misreading = findMisreading(table, value, release.version());
      if (misreading.isPresent()) {
        throw new InvalidInputException(
            "%s has %s, which %s would read as %s"
                .formatted(value.location(), value.description(), release, misreading.get()));
      }
    }
  }

  @Override
  public String createDefinition(UserTable table, String viewName, String directory) {
    StringBuilder sql =
        new StringBuilder("CREATE TEMPORARY VIEW ").append(quoteIdentifier(viewName));
    if (!table.schema().isEmpty()) {
      sql.append(
          table.schema().stream()
              .map(SparkTableBinder::formatColumn)
              .collect(joining(", ", " (", ")")));
    }
    sql.append(" USING ").append(table.format().name().toLowerCase(Locale.ROOT));
    sql.append(" OPTIONS (path ").append(quoteString(directory));
    getReaderOptions(table)
        .forEach(
            (key, value) -> sql.append(", ").append(key).append(' ').append(quoteString(value)));
    return sql.append(')').toString();
  }

  @Override
  public Map<String, String> createSettings(List<UserTable> tables) {
    Map<String, String> settings = new TreeMap<>();
    settings.put(
        SparkWriteGuard.TABLE_NAMES, tables.stream().map(UserTable::name).collect(joining(",")));
    for (UserTable table : tables) {
      // A definition gives the types of all columns or of none, so the driver applies these.
      for (PartitionColumn column : table.partitionSchema()) {
        if (table.schema().isEmpty() && column.overridesInference()) {
          settings.put(
              SparkWriteGuard.PARTITION_TYPE_PREFIX + table.name() + "." + column.name(),
              formatType(column.type()));
        }
      }
    }
    return settings;
  }

  /** Returns the statement that defines the view {@code name} as all of {@code sourceName}. */
  static String createAlias(String name, String sourceName) {
    return "CREATE TEMPORARY VIEW "
        + quoteIdentifier(name)
        + " AS SELECT * FROM "
        + quoteIdentifier(sourceName);
  }

  /** Returns what {@code version} makes of {@code value}; empty if it reads it correctly. */
  private static Optional<String> findMisreading(
      UserTable table, SpecialValue value, Version version) {
    return switch (value.kind()) {
      case NON_NUMERIC_NULL -> describeIfBefore(version, "2.0.1", "text, or reject");
      case LINE_BREAK -> describeIfBefore(version, "2.2.0", "separate rows");
      case EMPTY_STRING ->
          describeIfBefore(version, "2.4.0", "NULL; remove its quotes to make it NULL");
      case EXTENDED_TIMESTAMP ->
          describeIfBefore(
              version, "3.0.0", "another time; pass " + table.formatStringOption(value.column()));
      case NUMERIC_PARTITION_STRING ->
          version.equals(PARTITION_INFERENCE_REGRESSION)
              ? Optional.of("a number")
              : Optional.empty();
      case TIMESTAMP_WITH_OFFSET, LONG_JSON_DECIMAL, ESCAPED_PARTITION_VALUE -> Optional.empty();
    };
  }

  private static Optional<String> describeIfBefore(
      Version version, String firstCorrectVersion, String misreading) {
    return version.isBefore(new Version(firstCorrectVersion))
        ? Optional.of(misreading)
        : Optional.empty();
  }

  private static Map<String, String> getReaderOptions(UserTable table) {
    Map<String, String> options = new TreeMap<>();
    if (table.format() == TableFormat.CSV) {
      options.put("header", "true");
      options.put("sep", String.valueOf(table.delimiter()));
      options.put("escape", "\"");
      options.put("nullValue", UserTable.CSV_NULL_MARKER);
      if (!table.findSpecialValues(SpecialValue.Kind.LINE_BREAK).isEmpty()) {
        options.put("multiLine", "true");
      }
    }
    if (table.format() == TableFormat.CSV || table.format() == TableFormat.JSON) {
      options.put("mode", "FAILFAST");
    }
    return options;
  }

  private static String formatColumn(Column column) {
    return quoteIdentifier(column.name()) + " " + formatType(column.type());
  }

  private static String formatType(DataType type) {
    if (type instanceof DataType.ArrayType array) {
      return "ARRAY<" + formatType(array.elementType()) + ">";
    }
    if (type instanceof DataType.StructType struct) {
      return struct.fields().stream()
          .map(field -> quoteIdentifier(field.name()) + ": " + formatType(field.type()))
          .collect(joining(", ", "STRUCT<", ">"));
    }
    return type.toString();
  }

  private static String quoteIdentifier(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  private static String quoteString(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\t", "\\t") + "'";
  }
}
