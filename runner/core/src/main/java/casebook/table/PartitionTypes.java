package casebook.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import casebook.io.InvalidInputException;
import casebook.table.UserTable.PartitionColumn;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Infers the types of a table's {@code key=value} directories by the rules for CSV cells. */
final class PartitionTypes {
  // Double.parseDouble accepts a type suffix, as in 12d.
  private static final Pattern NON_CANONICAL_NUMBER =
      Pattern.compile("(?!(0|-?[1-9]\\d{0,37})$)" + ColumnType.NUMBER.pattern() + "[dDfF]?");

  private PartitionTypes() {}

  /** Returns the partition columns, outermost first. */
  static List<PartitionColumn> inferColumns(
      Path tablePath,
      List<Path> files,
      List<UserTable.Column> fileColumns,
      DeclaredTypes declaredTypes,
      SpecialValueCollector specialValues) {
    Map<String, ColumnTypeInferrer> inferrers = new LinkedHashMap<>();
    Map<String, SpecialValue> numericStrings = new LinkedHashMap<>();
    for (Path file : files) {
      for (Path directory : TableFinder.getPartitionPath(tablePath, file)) {
        String[] keyAndValue = directory.toString().split("=", 2);
        if (keyAndValue.length < 2) {
          continue;
        }
        String name = unescapeName(keyAndValue[0]);
        String value = unescapeName(keyAndValue[1]);
        ColumnTypeInferrer inferrer =
            inferrers.computeIfAbsent(name, unused -> ColumnTypeInferrer.forCsvCells());
        if (value.equals(UserTable.NULL_PARTITION)) {
          continue;
        }
        inferrer.addValue(value);
        ColumnType type = declaredTypes.findType(name).orElse(ColumnType.STRING);
        if (type.normalize(value) == null) {
          throw new InvalidInputException(file + ": `" + directory + "` is not a valid " + type);
        }
        String description = "the partition `" + directory + "`";
        if (NON_CANONICAL_NUMBER.matcher(value).matches()) {
          numericStrings.putIfAbsent(
              name,
              new SpecialValue(
                  SpecialValue.Kind.NUMERIC_PARTITION_STRING, name, file.toString(), description));
        }
        if (!value.equals(keyAndValue[1])) {
          specialValues.addValue(
              SpecialValue.Kind.ESCAPED_PARTITION_VALUE, name, file.toString(), description);
        }
      }
    }
    List<PartitionColumn> columns = new ArrayList<>();
    inferrers.forEach(
        (name, inferrer) -> {
          Optional<ColumnType> declaredType = declaredTypes.findType(name);
          ColumnType type = declaredType.orElseGet(inferrer::getType);
          SpecialValue numericString =
              type.equals(ColumnType.STRING) ? numericStrings.get(name) : null;
          if (numericString != null) {
            specialValues.addValue(
                numericString.kind(), name, numericString.location(), numericString.description());
          }
          columns.add(
              new PartitionColumn(
                  name,
                  type,
                  declaredType.isPresent() || numericString != null,
                  fileColumns.stream().anyMatch(column -> column.name().equalsIgnoreCase(name))));
        });
    return List.copyOf(columns);
  }

  /** Hive escapes as a URL does, but a plus sign or a stray percent sign is literal. */
  private static String unescapeName(String name) {
    return URLDecoder.decode(
        name.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
