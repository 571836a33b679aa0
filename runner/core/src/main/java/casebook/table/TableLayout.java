package casebook.table;

import casebook.table.UserTable.Part;
import java.util.ArrayList;
import java.util.List;

/** Maps the row indexes of a table to its files. The splits are in row order. */
public record TableLayout(UserTable table, List<Split> splits) {
  /**
   * A range of one file's rows that the engine reads as a unit. All indexes are into the table.
   *
   * @param fileStart the index of the file's first row
   * @param end exclusive
   */
  public record Split(Part part, long fileStart, long start, long end) {
    public long getRowCount() {
      return end - start;
    }

    /** Returns those of {@code rows} that are in this split. */
    public IndexSet filterRows(IndexSet rows) {
      return rows.intersect(IndexSet.range(start, end));
    }
  }

  /** The size of one split of {@code part}. */
  public record SplitSize(Part part, long rowCount) {}

  /** Creates a layout from {@code sizes}, in which the splits of each file are consecutive. */
  public static TableLayout of(UserTable table, List<SplitSize> sizes) {
    List<Split> splits = new ArrayList<>();
    long start = 0;
    long fileStart = 0;
    for (SplitSize size : sizes) {
      if (!splits.isEmpty() && !splits.get(splits.size() - 1).part.equals(size.part)) {
        fileStart = start;
      }
      splits.add(new Split(size.part, fileStart, start, start + size.rowCount));
      start += size.rowCount;
    }
    return new TableLayout(table, List.copyOf(splits));
  }

  public IndexSet getAllRows() {
    return IndexSet.range(0, splits.isEmpty() ? 0 : splits.get(splits.size() - 1).end);
  }

  public Split getSplit(long rowIndex) {
    return splits.stream().filter(split -> rowIndex < split.end).findFirst().orElseThrow();
  }

  /** Returns the splits that contain {@code rows} or, for no rows, the first, for its schema. */
  public List<Split> selectSplits(IndexSet rows) {
    return rows.isEmpty()
        ? splits.stream().limit(1).toList()
        : splits.stream().filter(split -> !split.filterRows(rows).isEmpty()).toList();
  }
}
