package casebook.table;

import casebook.table.SpecialValue.Kind;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Keeps the first {@link SpecialValue} of each kind in each column of a table. */
final class SpecialValueCollector {
  private static final Pattern EXTENDED_TIMESTAMP =
      Pattern.compile(".*\\.(\\d{1,2}|\\d{4,})(\\D.*)?|.* .*[-+Z].*");
  private static final Pattern TIMESTAMP_WITH_OFFSET = Pattern.compile(".*[T ].*[-+Z].*");

  private final Map<Kind, Map<String, SpecialValue>> values = new EnumMap<>(Kind.class);

  void addValue(Kind kind, String column, String location, String description) {
    values
        .computeIfAbsent(kind, unused -> new LinkedHashMap<>())
        .putIfAbsent(column, new SpecialValue(kind, column, location, description));
  }

  /** Adds the normalized {@code timestamp} under each kind that it has. */
  void addTimestamp(String column, String location, String timestamp) {
    if (EXTENDED_TIMESTAMP.matcher(timestamp).matches()) {
      addValue(Kind.EXTENDED_TIMESTAMP, column, location, "the timestamp " + timestamp);
    }
    if (TIMESTAMP_WITH_OFFSET.matcher(timestamp).matches()) {
      addValue(Kind.TIMESTAMP_WITH_OFFSET, column, location, "the timestamp " + timestamp);
    }
  }

  List<SpecialValue> getValues() {
    return values.values().stream().flatMap(byColumn -> byColumn.values().stream()).toList();
  }
}
