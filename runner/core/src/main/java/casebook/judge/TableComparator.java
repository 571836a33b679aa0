package casebook.judge;

import casebook.judge.Comparison.Status;
import casebook.model.Observation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares one table, the result or a written one, across the runs of two sides. */
final class TableComparator {
  private final Sides<Observation.Rows> tables;
  private final String label;
  private final RowComparator rowComparator;

  /**
   * @param label names the table in details
   */
  TableComparator(Sides<Observation.Rows> tables, String label, boolean ordered) {
    this.tables = tables;
    this.label = label;
    this.rowComparator = new RowComparator(ordered);
  }

  Comparison compare(boolean compareTypes) {
    Sides<RowSet> rows = tables.map(RowSet::of);
    Sides<Integer> columnCounts = rows.map(run -> run.types().size());
    if (!tables.map(Observation.Rows::columns).isStable(Object::equals)) {
      return describe(Status.NONDETERMINISTIC, "the columns change from run to run");
    }
    List<Comparison> parts = new ArrayList<>();
    if (columnCounts.stream().distinct().count() > 1) {
      return describe(
          Status.DIFFERENT,
          "column count "
              + columnCounts.getFirstLeft()
              + " against "
              + columnCounts.getFirstRight());
    }
    parts.add(compareMetadata("name", tables.map(Observation.Rows::columns)));
    if (compareTypes) {
      parts.add(compareMetadata("type", tables.map(Observation.Rows::types)));
    }
    parts.add(compareRows(rows));
    return Comparison.combine(parts);
  }

  /** Compares column names or types, unless a driver reports none. */
  private Comparison compareMetadata(String attribute, Sides<List<String>> values) {
    List<Comparison> parts = new ArrayList<>();
    int columnCount = values.stream().mapToInt(List::size).min().orElseThrow();
    for (int index : IntStream.range(0, columnCount).toArray()) {
      Sides<String> value = values.map(all -> all.get(index));
      if (value.isStablyDifferent()) {
        parts.add(
            describe(
                Status.DIFFERENT,
                "%s has the %s %s against %s"
                    .formatted(
                        formatColumns(List.of(index)),
                        attribute,
                        value.getFirstLeft(),
                        value.getFirstRight())));
      }
    }
    return Comparison.combine(parts);
  }

  private Comparison compareRows(Sides<RowSet> rows) {
    Sides<Integer> rowCounts = rows.map(run -> run.rows().size());
    if (rowCounts.isStablyDifferent()) {
      return describe(
          Status.DIFFERENT,
          "row count " + rowCounts.getFirstLeft() + " against " + rowCounts.getFirstRight());
    }
    if (!rowCounts.isStable(Object::equals)) {
      return describe(
          Status.NONDETERMINISTIC,
          "the row count changes from run to run, so no values were compared");
    }
    if (rowCounts.getFirstLeft() == 0) {
      return Comparison.of(Status.NOT_COMPARED);
    }
    List<Integer> columns = IntStream.range(0, rows.getFirstLeft().types().size()).boxed().toList();
    return isStable(rows) ? compareStableRows(rows, columns) : compareUnstableRows(rows, columns);
  }

  /** Compares {@code columns}, which together are stable on each side. */
  private Comparison compareStableRows(Sides<RowSet> rows, List<Integer> columns) {
    Status status = compareFirstRuns(project(rows, columns));
    if (status == Status.SAME) {
      return Comparison.of(status);
    }
    List<Integer> affected =
        filter(columns, index -> compareFirstRuns(project(rows, List.of(index))) == status);
    if (affected.isEmpty()) {
      return describe(status, "each column has the same values, but in different rows");
    }
    if (status == Status.ROUNDING) {
      return describe(status, "floating-point rounding in " + formatColumns(affected));
    }
    boolean onlyArrayOrder =
        compareFirstRuns(project(rows.map(run -> run.sortArrays(affected)), columns))
            != Status.DIFFERENT;
    return describe(
        status,
        (onlyArrayOrder ? "different order of array elements in " : "different values in ")
            + formatColumns(affected));
  }

  /** Excludes what changes between the runs of a side, and compares the rest. */
  private Comparison compareUnstableRows(Sides<RowSet> rows, List<Integer> columns) {
    if (rowComparator.ordered()) {
      return Comparison.combine(
          List.of(
              describe(
                  Status.NONDETERMINISTIC,
                  "the rows change from run to run, so their order was not compared"),
              new TableComparator(tables, label, false).compareRows(rows)));
    }
    List<Integer> varying = filter(columns, index -> !isStable(project(rows, List.of(index))));
    Sides<RowSet> sorted = rows.map(run -> run.sortArrays(varying));
    List<Integer> excluded = filter(varying, index -> !isStable(project(sorted, List.of(index))));
    List<Integer> stable = filter(columns, index -> !excluded.contains(index));
    List<Integer> reordered = filter(varying, stable::contains);

    List<Comparison> parts = new ArrayList<>();
    if (!reordered.isEmpty()) {
      parts.add(
          describe(
              Status.NONDETERMINISTIC,
              "the order of array elements in "
                  + formatColumns(reordered)
                  + " changes from run to run"));
    }
    if (!excluded.isEmpty()) {
      parts.add(
          describe(
              Status.NONDETERMINISTIC,
              "values in "
                  + formatColumns(excluded)
                  + " change from run to run, and were not compared"));
    }
    if (isStable(project(sorted, stable))) {
      parts.add(compareStableRows(sorted, stable));
    } else {
      parts.add(
          describe(
              Status.NONDETERMINISTIC,
              "values move between rows from run to run, so each column was compared alone"));
      stable.forEach(index -> parts.add(compareStableRows(sorted, List.of(index))));
    }
    excluded.forEach(
        index -> parts.add(compareExcludedColumn(project(rows, List.of(index)), index)));
    return Comparison.combine(parts);
  }

  /** Finds a difference that the changing values of one column cannot explain. */
  private Comparison compareExcludedColumn(Sides<RowSet> column, int index) {
    Sides<Map<List<@Nullable String>, Long>> counts = column.map(RowSet::countRows);
    long rowCount = column.getFirstLeft().rows().size();
    Sides<Long> nullCounts =
        counts.map(run -> run.getOrDefault(Collections.<@Nullable String>singletonList(null), 0L));
    if (nullCounts.isStablyDifferent()
        && Math.abs(nullCounts.getFirstLeft() - nullCounts.getFirstRight()) == rowCount) {
      return describe(
          Status.DIFFERENT, formatColumns(List.of(index)) + " is NULL on one side only");
    }
    return hasExclusiveValues(counts.left(), counts.right(), rowCount)
            && hasExclusiveValues(counts.right(), counts.left(), rowCount)
        ? describe(
            Status.DIFFERENT,
            "different values in the stable rows of " + formatColumns(List.of(index)))
        : Comparison.of(Status.NOT_COMPARED);
  }

  /**
   * Whether values that are in all {@code runs} and in no {@code otherRuns} are at least as many as
   * the values that change. Fewer could be random values that repeated by chance.
   */
  private static <T> boolean hasExclusiveValues(
      List<Map<T, Long>> runs, List<Map<T, Long>> otherRuns, long rowCount) {
    long changingCount = rowCount;
    long exclusiveCount = 0;
    for (T value : runs.get(0).keySet()) {
      long stableCount =
          runs.stream().mapToLong(run -> run.getOrDefault(value, 0L)).min().orElseThrow();
      changingCount -= stableCount;
      if (otherRuns.stream().noneMatch(run -> run.containsKey(value))) {
        exclusiveCount += stableCount;
      }
    }
    return exclusiveCount >= Math.max(1, changingCount);
  }

  private boolean isStable(Sides<RowSet> rows) {
    return rows.isStable((first, rerun) -> rowComparator.compare(first, rerun) != Status.DIFFERENT);
  }

  private Status compareFirstRuns(Sides<RowSet> rows) {
    return rowComparator.compare(rows.getFirstLeft(), rows.getFirstRight());
  }

  private static Sides<RowSet> project(Sides<RowSet> rows, List<Integer> columns) {
    return rows.map(run -> run.project(columns));
  }

  private static List<Integer> filter(List<Integer> columns, IntPredicate predicate) {
    return columns.stream().filter(predicate::test).toList();
  }

  private String formatColumns(List<Integer> indexes) {
    List<String> names = tables.getFirstLeft().columns();
    return indexes.stream()
        .map(index -> names.isEmpty() ? String.valueOf(index + 1) : "`" + names.get(index) + "`")
        .collect(Collectors.joining(", ", indexes.size() == 1 ? "column " : "columns ", ""));
  }

  private Comparison describe(Status status, String detail) {
    return Comparison.of(status, label + ": " + detail);
  }
}
