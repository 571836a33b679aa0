package casebook.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The structure of a SQL type in Spark's, DuckDB's or Presto's syntax. It locates the arrays and
 * floating-point values in a cell's text. A type that it cannot parse is {@link Kind#OTHER}.
 */
record ColumnType(Kind kind, List<ColumnType> children) {
  static final ColumnType OTHER = new ColumnType(Kind.OTHER, List.of());

  private static final Pattern CONTAINER = Pattern.compile("(array|map|struct|row)([<(])(.*)[>)]");
  private static final Pattern ARRAY_SUFFIX = Pattern.compile("(.*)\\[\\d*]");
  private static final Pattern BRACKETED = Pattern.compile("(?s)[\\[({].+[])}]");

  enum Kind {
    FLOAT,
    DOUBLE,
    ARRAY,
    MAP,
    STRUCT,
    OTHER
  }

  static ColumnType parse(String typeName) {
    String name = typeName.strip().toLowerCase(Locale.ROOT);
    Matcher array = ARRAY_SUFFIX.matcher(name);
    if (array.matches()) {
      return new ColumnType(Kind.ARRAY, List.of(parse(array.group(1))));
    }
    Matcher container = CONTAINER.matcher(name);
    if (!container.matches()) {
      return switch (name) {
        case "float", "real" -> new ColumnType(Kind.FLOAT, List.of());
        case "double" -> new ColumnType(Kind.DOUBLE, List.of());
        default -> OTHER;
      };
    }
    // The type is the last word of "name:type" or "name type".
    char separator = container.group(2).equals("<") ? ':' : ' ';
    List<ColumnType> children =
        split(container.group(3), ',').stream()
            .map(parameter -> parse(getLast(split(parameter, separator))))
            .toList();
    return switch (container.group(1)) {
      case "array" -> new ColumnType(Kind.ARRAY, children);
      case "map" -> new ColumnType(Kind.MAP, children);
      default -> new ColumnType(Kind.STRUCT, children);
    };
  }

  /** Returns {@code cell} with each scalar replaced by {@code mapper}. Map keys are kept. */
  String mapScalars(String cell, BiFunction<Kind, String, String> mapper) {
    return rewrite(cell, mapper, false);
  }

  /** Returns {@code cell} with the elements of each array sorted. */
  String sortArrays(String cell) {
    return rewrite(cell, (unused, scalar) -> scalar, true);
  }

  private String rewrite(String cell, BiFunction<Kind, String, String> mapper, boolean sortArrays) {
    if (children.isEmpty()) {
      return mapper.apply(kind, cell);
    }
    // A nested NULL has no brackets, and an empty container has no element.
    if (!BRACKETED.matcher(cell).matches()) {
      return cell;
    }
    int end = cell.length() - 1;
    List<String> elements = new ArrayList<>();
    for (String element : split(cell.substring(1, end), ',')) {
      // A map entry is "key:value". Any other element with a colon, such as a time, is not numeric.
      String value = getLast(split(element, ':'));
      String key = element.substring(0, element.length() - value.length());
      elements.add(key + getChild(elements.size()).rewrite(value, mapper, sortArrays));
    }
    if (sortArrays && kind == Kind.ARRAY) {
      elements.sort(null);
    }
    return cell.charAt(0) + String.join(",", elements) + cell.charAt(end);
  }

  private ColumnType getChild(int index) {
    if (kind != Kind.STRUCT) {
      return getLast(children);
    }
    return index < children.size() ? children.get(index) : OTHER;
  }

  /** Splits at each {@code separator} outside brackets and double quotes. */
  private static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    int depth = 0;
    boolean quoted = false;
    boolean escaped = false;
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (escaped) {
        escaped = false;
      } else if (character == '"') {
        quoted = !quoted;
      } else if (quoted) {
        escaped = character == '\\';
      } else if ("[({<".contains(String.valueOf(character))) {
        depth++;
      } else if ("])}>".contains(String.valueOf(character))) {
        depth--;
      } else if (character == separator && depth == 0) {
        parts.add(text.substring(start, index));
        start = index + 1;
      }
    }
    parts.add(text.substring(start));
    return parts;
  }

  private static <T> T getLast(List<T> list) {
    return list.get(list.size() - 1);
  }
}
