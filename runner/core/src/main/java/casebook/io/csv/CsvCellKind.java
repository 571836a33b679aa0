package casebook.io.csv;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The locale-independent kind of a CSV cell, which distinguishes data from headers and totals. */
enum CsvCellKind {
  EMPTY,
  NUMBER,
  DATE,
  TEXT;

  private static final Pattern DATE_PATTERN =
      Pattern.compile("\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}([T ]\\d.*)?");
  private static final Pattern NUMBER_PATTERN =
      Pattern.compile("[-+(]?\\$?\\.?\\d[\\d.,']*+([eE][-+]?\\d+)?[%)]?");

  static CsvCellKind of(@Nullable String cell) {
    String text = cell == null ? "" : cell.strip();
    if (text.isEmpty() || text.equals("\\N") || text.equalsIgnoreCase("null")) {
      return EMPTY;
    }
    if (Character.isLetter(text.charAt(0))) {
      return TEXT;
    }
    if (DATE_PATTERN.matcher(text).matches()) {
      return DATE;
    }
    return NUMBER_PATTERN.matcher(text).matches() ? NUMBER : TEXT;
  }

  /** The kind of a column that has cells of both kinds. */
  CsvCellKind merge(CsvCellKind other) {
    if (this == EMPTY) {
      return other;
    }
    return other == EMPTY || other == this ? this : TEXT;
  }

  boolean isNumberOrDate() {
    return this == NUMBER || this == DATE;
  }
}
