package casebook.commands.udaf;

import static java.util.stream.Collectors.joining;

import casebook.io.Json;
import casebook.worker.Cells;
import casebook.worker.udaf.Value;
import casebook.worker.udaf.Value.Kind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Formats values for display, such as {@code {counts={a=2, b=1}}}, with quotes only where they are
 * needed.
 */
final class ValueFormatter {
  static final int MAX_LENGTH = 100;
  private static final Pattern UNQUOTED_STRING =
      Pattern.compile("(?!null$)\\p{L}[\\p{L}\\p{N}_-]*");

  private ValueFormatter() {}

  static String format(Value value) {
    Stream<String> parts = value.parts.stream().map(ValueFormatter::format);
    return switch (value.kind) {
      case NULL -> "null";
      case STRING ->
          UNQUOTED_STRING.matcher(value.text).matches() ? value.text : Json.write(value.text);
      case NUMBER, DOUBLE, FLOAT, OTHER -> value.text;
      case LIST -> parts.collect(joining(", ", "[", "]"));
      case MAP -> parts.sorted().collect(joining(", ", "{", "}"));
      case ENTRY -> parts.collect(joining("="));
      case STRUCT -> parts.collect(joining(", ", "(", ")"));
      case FIELD -> (value.text.isEmpty() ? "" : value.text + "=") + parts.collect(joining());
    };
  }

  /** Formats a value on one truncated line, without the parentheses around a buffer's fields. */
  static String formatBrief(Value value) {
    String text = format(value);
    boolean hasFieldNames =
        value.kind == Kind.STRUCT && !value.parts.isEmpty() && !value.parts.get(0).text.isEmpty();
    return truncate(hasFieldNames ? text.substring(1, text.length() - 1) : text);
  }

  static String truncate(String text) {
    return truncate(text, MAX_LENGTH);
  }

  static String truncate(String text, int maxLength) {
    int length = text.codePointCount(0, text.length());
    return length <= maxLength
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxLength - 25))
            + "... ("
            + length
            + " characters)";
  }

  /** Formats rows as {@code a, b} or {@code (a, 1), (b, 2)}. */
  static String formatRows(InputTable input, List<Integer> rows) {
    int maxRowCount = 8;
    return rows.stream()
            .limit(maxRowCount)
            .map(row -> formatRow(input.rows().get(row)))
            .collect(joining(", "))
        + (rows.size() > maxRowCount ? " and " + (rows.size() - maxRowCount) + " more" : "");
  }

  private static String formatRow(InputTable.Row row) {
    String cells =
        row.cells().stream()
            .map(
                cell ->
                    cell instanceof String text
                        ? formatBrief(Value.ofLeaf(Kind.STRING, text))
                        : truncate(String.valueOf(Cells.text(cell))))
            .collect(joining(", "));
    return row.cells().size() == 1 ? cells : "(" + cells + ")";
  }
}
