package casebook.io.csv;

import casebook.io.InvalidInputException;
import casebook.io.csv.CsvFile.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rejects a row that may not be data: a total, a subtotal, a footnote or a repeated header. */
final class CsvSummaryRowDetector {
  private static final Pattern TOTAL_LABEL =
      Pattern.compile(
          "(?iu)((grand|sub)[ -]?)?(total[es]?|totaal|sum|summe|gesamt|итого|合计|总计|合計|総計)( *:| *\\(.*\\))?");
  private static final Pattern PLAIN_NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?");
  private static final double RELATIVE_TOLERANCE = 1e-9;
  private static final int MIN_ADDENDS_WITHOUT_LABEL = 3;

  private final CsvFile csv;

  // These describe the rows above lastRow.
  private final CsvCellKind[] kinds;
  private final double[] sums;
  private final long[] addendCounts;
  private final boolean[] hasEmptyCell;
  private boolean hasTotalLabel;

  private @Nullable Row lastRow;

  CsvSummaryRowDetector(CsvFile csv) {
    this.csv = csv;
    int width = csv.header().size();
    kinds = new CsvCellKind[width];
    Arrays.fill(kinds, CsvCellKind.EMPTY);
    sums = new double[width];
    addendCounts = new long[width];
    hasEmptyCell = new boolean[width];
  }

  /** Call this for each row, in order. */
  void checkRow(Row row) {
    if (row.countValues() == 0 || kinds.length == 1) {
      return;
    }
    if (lastRow != null) {
      accumulate(lastRow);
    }
    lastRow = row;
    if (Arrays.stream(kinds).anyMatch(CsvCellKind::isNumberOrDate) && isHeader(row)) {
      throw createError(row, "a repeated header");
    }
    if (isLabelledAsTotal(row) && hasSum(row, 2)) {
      throw createError(row, "a total of the rows above");
    }
  }

  /** The last row needs less evidence, as reports put their totals and footnotes there. */
  void checkLastRow() {
    Row row = lastRow;
    if (row == null) {
      return;
    }
    boolean hasNumber = row.cells().stream().anyMatch(c -> CsvCellKind.of(c) == CsvCellKind.NUMBER);
    boolean hasRowsAbove = Arrays.stream(kinds).anyMatch(kind -> kind != CsvCellKind.EMPTY);
    CsvCellKind firstKind = CsvCellKind.of(row.cells().get(0));
    boolean hasTextInTypedColumn = kinds[0].isNumberOrDate() && firstKind == CsvCellKind.TEXT;
    boolean lacksKey = !hasEmptyCell[0] && firstKind == CsvCellKind.EMPTY;
    if ((isLabelledAsTotal(row) && !hasTotalLabel && hasRowsAbove && hasNumber)
        || (hasTextInTypedColumn && hasSum(row, 2))
        || (lacksKey && hasSum(row, MIN_ADDENDS_WITHOUT_LABEL))) {
      throw createError(row, "a total of the rows above");
    }
    if (hasTextInTypedColumn && row.countValues() == 1 && getText(row, 0).contains(" ")) {
      throw createError(row, "a footnote");
    }
  }

  private void accumulate(Row row) {
    hasTotalLabel |= isLabelledAsTotal(row);
    for (int column = 0; column < kinds.length; column++) {
      String text = getText(row, column);
      hasEmptyCell[column] |= text.isEmpty();
      if (kinds[column] != CsvCellKind.TEXT) {
        boolean isPlainNumber = PLAIN_NUMBER.matcher(text).matches();
        kinds[column] =
            kinds[column].merge(isPlainNumber ? CsvCellKind.NUMBER : CsvCellKind.of(text));
        double value = isPlainNumber ? Double.parseDouble(text) : 0;
        sums[column] += value;
        addendCounts[column] += value == 0 ? 0 : 1;
      }
    }
  }

  private boolean hasSum(Row row, int minAddendCount) {
    return IntStream.range(0, kinds.length)
        .filter(column -> kinds[column] == CsvCellKind.NUMBER)
        .filter(column -> addendCounts[column] >= minAddendCount)
        .filter(column -> PLAIN_NUMBER.matcher(getText(row, column)).matches())
        .anyMatch(
            column ->
                Math.abs(Double.parseDouble(getText(row, column)) - sums[column])
                    <= RELATIVE_TOLERANCE * Math.abs(sums[column]));
  }

  private boolean isHeader(Row row) {
    List<String> header = csv.header();
    return IntStream.range(0, header.size())
        .allMatch(i -> CsvFile.decodeLeniently(getText(row, i)).equals(header.get(i)));
  }

  private boolean isLabelledAsTotal(Row row) {
    for (int column = 0; column < kinds.length; column++) {
      String text = getText(row, column);
      if (!text.isEmpty()) {
        return TOTAL_LABEL.matcher(CsvFile.decodeLeniently(text)).matches();
      }
    }
    return false;
  }

  private static String getText(Row row, int column) {
    return Objects.toString(row.cells().get(column), "").strip();
  }

  private InvalidInputException createError(Row row, String description) {
    return CsvFile.createError(
        csv.file(),
        row.line(),
        "this row may be %s, not data; delete it, or, if it is data, %s"
            .formatted(description, CsvFile.describeDeclaration(csv.delimiter())));
  }
}
