package casebook.engine;

import casebook.model.Cause;
import casebook.model.Observation;
import casebook.table.IndexSet;
import casebook.table.TableLayout;
import casebook.table.UserTable;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script on a subset of a table's rows without writing the subset. In each method, the table
 * of {@code layout} is one of {@code tables}.
 */
public interface RowScanner {
  /** Returns the cells of {@code rows} in order; empty if the release cannot read them. */
  Optional<List<List<@Nullable String>>> readRows(TableLayout layout, IndexSet rows);

  /** As {@link RowSelector#runDiscardingResult}; empty if this table's format is unsupported. */
  Optional<Observation> runOnRows(
      List<UserTable> tables, List<String> statements, TableLayout layout, IndexSet rows);

  /**
   * Finds, in a single pass, rows that each cause {@code crash} alone. It may miss some.
   *
   * @param limit the search may stop once it has found this many
   * @return the cells of each row, by row index
   */
  SortedMap<Long, List<@Nullable String>> findFailingRows(
      List<UserTable> tables, List<String> statements, TableLayout layout, Cause crash, int limit);
}
