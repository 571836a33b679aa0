package casebook.engine;

import casebook.model.Observation;
import casebook.table.IndexSet;
import casebook.table.TableLayout;
import casebook.table.UserTable;
import casebook.table.UserTable.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The engine-specific operations of {@code shrink}. Each runs on the failing release. */
public interface RowSelector {
  /** Creates the selector for one {@code shrink} command. */
  interface Factory {
    RowSelector create(ScriptRunner runner);

    /** Returns the directory in {@code fixtures/drivers} with the selector's worker-side code. */
    default Optional<String> getDriverExtension() {
      return Optional.empty();
    }
  }

  /** Returns the columns of a table that the release can open. */
  List<Column> readSchema(UserTable table);

  /** Returns the layout of {@code table}; empty if the release cannot count its rows. */
  Optional<TableLayout> readLayout(UserTable table) throws IOException;

  /**
   * Writes {@code rows} to the new {@code directory}, in the table's format and partition
   * directories. The caller copies CSV itself, and removes columns from JSON itself.
   *
   * @param mergeFiles a hint to write the rows of one partition to one file
   * @return false if the release cannot read or write the rows
   */
  boolean writeRows(
      TableLayout layout,
      IndexSet rows,
      Set<String> droppedColumns,
      boolean mergeFiles,
      Path directory)
      throws IOException;

  /** Runs {@code statements} for the exception that they may throw. The result can be any size. */
  Observation runDiscardingResult(List<UserTable> tables, List<String> statements);

  /** Returns the fast path for crashes. Without it, every candidate is written to files. */
  default Optional<RowScanner> getRowScanner() {
    return Optional.empty();
  }

  /** Whether the engine rejected the statement itself, before it read any row. */
  boolean isAnalysisError(Observation.Thrown thrown);

  String quoteIdentifier(String name);

  /** Returns FROM items that may read a table in {@link Observation.Rows#writtenTables}. */
  List<String> listRelations(String writtenTableName);

  /** Returns statements, the last of which returns the column names and types of {@code query}. */
  List<String> createDescribeStatements(String query);
}
