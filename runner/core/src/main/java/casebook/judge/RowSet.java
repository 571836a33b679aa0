package casebook.judge;

import casebook.model.Multisets;
import casebook.model.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of one table in one run, with a type for each column. */
record RowSet(List<ColumnType> types, List<List<@Nullable String>> rows) {
  static RowSet of(Observation.Rows table) {
    int columnCount =
        table.rows().stream().findFirst().map(List::size).orElse(table.types().size());
    return new RowSet(
        IntStream.range(0, columnCount)
            .mapToObj(
                index ->
                    table.types().isEmpty()
                        ? ColumnType.OTHER
                        : ColumnType.parse(table.types().get(index)))
            .toList(),
        table.rows());
  }

  /** Keeps the columns at {@code indexes}. */
  RowSet project(List<Integer> indexes) {
    List<List<@Nullable String>> projected = new ArrayList<>(rows.size());
    for (List<@Nullable String> row : rows) {
      List<@Nullable String> cells = new ArrayList<>(indexes.size());
      indexes.forEach(index -> cells.add(row.get(index)));
      projected.add(cells);
    }
    return new RowSet(indexes.stream().map(types::get).toList(), projected);
  }

  /** Sorts the elements of the arrays in the columns at {@code indexes}. */
  RowSet sortArrays(List<Integer> indexes) {
    List<List<@Nullable String>> sorted = new ArrayList<>(rows.size());
    for (List<@Nullable String> row : rows) {
      List<@Nullable String> cells = new ArrayList<>(row);
      for (int index : indexes) {
        String cell = row.get(index);
        cells.set(index, cell == null ? null : types.get(index).sortArrays(cell));
      }
      sorted.add(cells);
    }
    return new RowSet(types, sorted);
  }

  Map<List<@Nullable String>, Long> countRows() {
    return Multisets.countElements(rows);
  }
}
