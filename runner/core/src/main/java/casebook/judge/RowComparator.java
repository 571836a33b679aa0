package casebook.judge;

import casebook.judge.Comparison.Status;
import casebook.model.Multisets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two row sets exactly and then, for floating-point values alone, within a tolerance.
 *
 * @param ordered whether rows are compared by index, and not as a multiset
 */
record RowComparator(boolean ordered) {
  // Relative. Summing a million doubles in another order changes the result by up to 1e-10.
  private static final double DOUBLE_TOLERANCE = 1e-10;
  private static final double FLOAT_TOLERANCE = 5e-7;
  // NaN, the infinities and the two zeros never result from rounding another value.
  private static final Pattern FINITE_NONZERO =
      Pattern.compile("-?(?!0\\.0$)\\d+\\.\\d+(E-?\\d+)?");

  /** A floating-point value, and the index of its cluster of nearly equal values. */
  private static final class FloatValue {
    private final double value;
    private final double tolerance;
    private int clusterIndex;

    FloatValue(String text, double relativeTolerance) {
      value = Double.parseDouble(text);
      tolerance = Math.abs(value) * relativeTolerance;
    }

    boolean isCloseTo(FloatValue other) {
      return Math.abs(value - other.value) <= Math.max(tolerance, other.tolerance);
    }
  }

  /** A row as its floating-point values, and all else as text with placeholders for those. */
  @SuppressWarnings("ArrayRecordComponent") // Never hashed or compared with equals.
  private record SplitRow(String exactPart, FloatValue[] floats) {
    boolean isCloseTo(SplitRow other) {
      return exactPart.equals(other.exactPart)
          && IntStream.range(0, floats.length)
              .allMatch(index -> floats[index].isCloseTo(other.floats[index]));
    }
  }

  /** Returns {@code SAME}, {@code ROUNDING} or {@code DIFFERENT}, given equal row counts. */
  Status compare(RowSet left, RowSet right) {
    if (Multisets.areEqual(left.rows(), right.rows(), ordered)) {
      return Status.SAME;
    }
    List<SplitRow> leftRows = splitRows(left);
    List<SplitRow> rightRows = splitRows(right);
    if (!ordered) {
      alignRows(leftRows, rightRows);
    }
    return IntStream.range(0, leftRows.size())
            .allMatch(index -> leftRows.get(index).isCloseTo(rightRows.get(index)))
        ? Status.ROUNDING
        : Status.DIFFERENT;
  }

  /**
   * Sorts both lists so that nearly equal rows get the same index. Sorting by value alone would let
   * rounding in one column decide the order where the next column should.
   */
  private static void alignRows(List<SplitRow> left, List<SplitRow> right) {
    Comparator<FloatValue> byValue = Comparator.comparingDouble(number -> number.value);
    List<FloatValue> sorted =
        Stream.concat(left.stream(), right.stream())
            .flatMap(row -> Stream.of(row.floats))
            .sorted(byValue)
            .toList();
    for (int index = 1; index < sorted.size(); index++) {
      FloatValue previous = sorted.get(index - 1);
      sorted.get(index).clusterIndex =
          previous.isCloseTo(sorted.get(index)) ? previous.clusterIndex : index;
    }
    Comparator<SplitRow> order =
        Comparator.comparing(SplitRow::exactPart)
            .thenComparing(compareFloats(Comparator.comparingInt(number -> number.clusterIndex)))
            .thenComparing(compareFloats(byValue));
    left.sort(order);
    right.sort(order);
  }

  private static Comparator<SplitRow> compareFloats(Comparator<FloatValue> order) {
    return (left, right) -> Arrays.compare(left.floats, right.floats, order);
  }

  private static List<SplitRow> splitRows(RowSet rowSet) {
    List<SplitRow> rows = new ArrayList<>(rowSet.rows().size());
    for (List<@Nullable String> row : rowSet.rows()) {
      List<FloatValue> floats = new ArrayList<>();
      StringBuilder exactPart = new StringBuilder();
      for (int index = 0; index < row.size(); index++) {
        String cell = row.get(index);
        if (cell != null) {
          String text =
              rowSet
                  .types()
                  .get(index)
                  .mapScalars(cell, (kind, scalar) -> extractFloat(kind, scalar, floats));
          exactPart.append(text.length()).append(':').append(text);
        }
        exactPart.append('/').append(floats.size()).append(',');
      }
      rows.add(new SplitRow(exactPart.toString(), floats.toArray(FloatValue[]::new)));
    }
    return rows;
  }

  private static String extractFloat(ColumnType.Kind kind, String scalar, List<FloatValue> floats) {
    if (kind == ColumnType.Kind.OTHER || !FINITE_NONZERO.matcher(scalar).matches()) {
      return scalar;
    }
    floats.add(
        new FloatValue(scalar, kind == ColumnType.Kind.FLOAT ? FLOAT_TOLERANCE : DOUBLE_TOLERANCE));
    return "#";
  }
}
