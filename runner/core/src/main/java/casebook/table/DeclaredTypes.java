package casebook.table;

import casebook.io.InvalidInputException;
import casebook.io.NameSuggester;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The column types that the user gave one table with {@code --type TABLE.COLUMN=TYPE}. */
final class DeclaredTypes {
  private static final Pattern ARGUMENT = Pattern.compile("([^.]+)\\.(.+)=([^=]+)");

  private final String tableName;
  private final Map<String, ColumnType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private DeclaredTypes(String tableName) {
    this.tableName = tableName;
  }

  /** Returns the declared types, possibly empty, for each of {@code tableNames}. */
  static Map<String, DeclaredTypes> parse(List<String> arguments, Collection<String> tableNames) {
    Map<String, DeclaredTypes> byTable = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    tableNames.forEach(name -> byTable.put(name, new DeclaredTypes(name)));
    for (String argument : arguments) {
      Matcher parts = ARGUMENT.matcher(argument);
      if (!parts.matches()) {
        throw new InvalidInputException(
            "--type takes TABLE.COLUMN=TYPE, such as t.zip=STRING, not `" + argument + "`");
      }
      DeclaredTypes table = byTable.get(parts.group(1));
      if (table == null) {
        throw new InvalidInputException(
            "--type: " + NameSuggester.formatUnknownName("table", parts.group(1), tableNames));
      }
      ColumnType type =
          ColumnType.parseName(parts.group(3))
              .orElseThrow(
                  () ->
                      new InvalidInputException(
                          "--type %s: the type must be STRING, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, DECIMAL(p,s), DATE or TIMESTAMP"
                              .formatted(argument)));
      if (table.types.put(parts.group(2), type) != null) {
        throw new InvalidInputException("--type " + argument + ": the column has a type already");
      }
    }
    return byTable;
  }

  Optional<ColumnType> findType(String column) {
    return Optional.ofNullable(types.get(column));
  }

  Collection<String> getColumnNames() {
    return types.keySet();
  }

  boolean isEmpty() {
    return types.isEmpty();
  }

  /** Rejects a type for a column that the table does not have. */
  void checkColumns(Collection<String> columns) {
    for (String column : types.keySet()) {
      if (columns.stream().noneMatch(column::equalsIgnoreCase)) {
        throw new InvalidInputException(
            "--type "
                + tableName
                + "."
                + column
                + ": "
                + NameSuggester.formatUnknownName("column", column, columns));
      }
    }
  }

  /** The option that makes a column text, for error messages. */
  String formatStringOption(String column) {
    return formatStringOption(tableName, column);
  }

  static String formatStringOption(String tableName, String column) {
    return "--type " + tableName + "." + column + "=STRING";
  }
}
